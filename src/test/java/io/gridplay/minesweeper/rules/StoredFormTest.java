package io.gridplay.minesweeper.rules;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.minesweeper.Minesweeper;
import java.time.Instant;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;

class StoredFormTest {
    private static final HexFormat HEX = HexFormat.of();
    private static final Settings ROW =
            new Settings(null, new Grid(1, 5), 1, FirstClick.ANY, false, Cascade.ALL, false);
    private static final BitSet MIDDLE = BitSet.valueOf(new byte[] {0b100});

    private final StoredForm form = new StoredForm();

    @Test
    void aFreshGameKeepsTheBytesThatCreateKeysHashed() {
        State fresh = State.fresh(Preset.BEGINNER.settings(false), null, null);

        assertThat(HEX.formatHex(form.encodeState(fresh)))
                .isEqualTo("010801" + "00090009000a" + "010101" + "0".repeat(32));
    }

    @Test
    void anOrdinaryMoveTakesFourBytes() {
        assertThat(form.encodeFacts(List.of(new Fact(Fact.Type.FLAG, 65_535, Mark.QUESTION, null, true))))
                .hasSize(4);
    }

    @Test
    void factsOfBothFormatsKeepTheirMeaning() {
        List<Fact> old = List.of(
                new Fact(Fact.Type.REVEAL, 258, Mark.NONE, MIDDLE),
                new Fact(Fact.Type.FLAG, 3, Mark.QUESTION, null),
                Fact.HINT,
                Fact.RESIGN);
        List<Fact> added = List.of(new Fact(Fact.Type.CHORD, 65_535, Mark.NONE, null, true), Fact.JOIN, Fact.TIMEOUT);

        assertThat(form.decodeFacts(
                        HEX.parseHex("01" + "01010201000104" + "020003030000" + "040000010000" + "050000010000")))
                .isEqualTo(old);
        assertStoredAs(old, "02" + "200102000104" + "110003" + "03" + "04");
        assertStoredAs(added, "02" + "42ffff" + "05" + "06");
    }

    @Test
    void aStateOfFormat2KeepsItsMeaning() {
        Attempt attempt = new Attempt(4, Instant.ofEpochMilli(0x010203040506L));
        State state = Minesweeper.RULES.apply(
                State.freshAttempt(ROW, new Minefield(ROW.grid(), MIDDLE), attempt),
                List.of(Fact.reveal(4), Fact.JOIN, Fact.HINT, Fact.TIMEOUT));
        String stored = "024400" + "000100050001" + "030104" + "0000000100000001" + "000104" + "000118" + "00000000"
                + "0f02" + "00000001" + "00040000010203040506" + "000200010002";

        assertThat(HEX.formatHex(form.encodeState(state))).isEqualTo(stored);
        State read = form.decodeState(HEX.parseHex(stored));
        assertThat(read).usingRecursiveComparison().ignoringFields("field").isEqualTo(state);
        assertThat(read.field().mines()).isEqualTo(MIDDLE);
    }

    @Test
    void aGameThatAHintUnrankedInFormat1HasOneHint() {
        String rest = "01" + "00090009000a" + "010101" + "0".repeat(32);

        assertThat(form.decodeState(HEX.parseHex("0100" + rest)).hints().count())
                .isEqualTo(1);
        assertThat(form.decodeState(HEX.parseHex("0108" + rest)).hints().count())
                .isZero();
    }

    private void assertStoredAs(List<Fact> facts, String hex) {
        assertThat(HEX.formatHex(form.encodeFacts(facts))).isEqualTo(hex);
        assertThat(form.decodeFacts(HEX.parseHex(hex))).isEqualTo(facts);
    }
}
