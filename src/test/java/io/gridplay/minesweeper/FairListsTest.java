package io.gridplay.minesweeper;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.testing.Callers;
import io.gridplay.testing.Eventually;
import io.gridplay.testing.Game;
import io.gridplay.testing.Reply;
import io.gridplay.testing.Request;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.IsoFields;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;

/** Holds every list of the hall of fame against a plain sort, through a seeded run of changes. */
@QuarkusTest
class FairListsTest {
    private static final String GROUP = "7b";

    /** Either side of a day's, a week's, a month's and a year's end. The last week of 2020 reaches into 2021. */
    private static final List<Instant> TIMES = Stream.of(
                    "2020-12-27T23:59:59.999Z",
                    "2020-12-28T00:00:00Z",
                    "2020-12-31T23:59:59.999Z",
                    "2021-01-01T00:00:00Z",
                    "2021-01-03T23:59:59.999Z",
                    "2021-01-04T00:00:00Z")
            .map(Instant::parse)
            .toList();

    private static final Comparator<Win> ORDER = Comparator.comparing(Win::elapsedMs)
            .thenComparing(Win::at)
            .thenComparing(win -> win.game().id());

    private static final class Person {
        final String credential = Callers.newUser();
        final String id = Callers.idOf(credential);
        boolean bot;
        boolean banned;
    }

    private record Win(Person person, Game game, boolean inGroup, long elapsedMs, Instant at, int bbbv) {
        boolean isPrograms() {
            return person.bot || elapsedMs < 100L * (bbbv - 1);
        }
    }

    @Inject
    DataSource database;

    private final RandomGenerator random = new SplittableRandom(1);
    private final List<Person> people = new ArrayList<>();
    private final List<Win> entered = new ArrayList<>();
    private String reader;

    @Test
    void pagesAroundAndRanksAgreeWithAPlainSort() {
        new Backstage(database).emptyTheHallOfFame();
        reader = Callers.newUser();
        Stream.generate(Person::new).limit(7).forEach(people::add);
        for (int step = 1; step <= 120; step++) {
            change(pick(people));
            if (step % 20 == 0) {
                Eventually.holds(this::checkEveryList);
            }
        }
        assertThat(entered).extracting(Win::isPrograms).contains(true, false);
    }

    private void change(Person person) {
        List<Win> own = entered.stream().filter(win -> win.person() == person).toList();
        int choice = random.nextInt(30);
        if (person.banned || choice == 0) {
            person.banned = !person.banned;
            moderate(person, "banned", person.banned);
        } else if (choice == 1) {
            person.bot = !person.bot;
            moderate(person, "bot", person.bot);
        } else if (choice == 2) {
            Callers.delete(person.id).sendVerbatim().expect(204);
            entered.removeAll(own);
            people.set(people.indexOf(person), new Person());
        } else if (choice < 11 && !own.isEmpty()) {
            Game game = pick(own).game();
            Request withdrawal = Request.delete(game.path() + "/score");
            pick(List.of(game.delete(), withdrawal.copy().as(game.token()), withdrawal.as(Callers.OPERATOR)))
                    .sendVerbatim()
                    .expect(204);
            entered.removeIf(win -> win.game().equals(game));
        } else {
            enter(person);
        }
    }

    private void enter(Person person) {
        Backstage backstage = new Backstage(database);
        boolean inGroup = random.nextBoolean();
        String credential = inGroup ? Callers.inGroup(person.credential, GROUP) : person.credential;
        Game game = Game.of(
                Game.creation(Game.MINESWEEPER, "{'preset': 'intermediate'}")
                        .as(credential)
                        .sendVerbatim(),
                person.credential);
        game.post("reveal", 8, 8).sendVerbatim().expect(200);
        int bbbv = backstage.win(game).get("").sendVerbatim().number("stats/bbbv");
        long limit = 100L * (bbbv - 1);
        Win win = new Win(
                person,
                game,
                inGroup,
                pick(List.of(50L, limit - 1, limit, 60_000L, 60_000L, 70_000L)),
                pick(TIMES),
                bbbv);
        backstage.setTimes(game, win.elapsedMs(), win.at());

        game.name("Any").sendVerbatim().expect(200).has("{'bot': " + win.isPrograms() + "}");
        entered.add(win);
    }

    private void checkEveryList() {
        for (boolean bots : List.of(false, true)) {
            for (boolean inGroup : List.of(false, true)) {
                check("period=all", bots, inGroup, win -> true);
                for (Instant time : TIMES) {
                    LocalDate day = dayOf(time);
                    check(
                            "period=day&date=" + day,
                            bots,
                            inGroup,
                            win -> dayOf(win.at()).equals(day));
                    check(
                            "period=week&date=" + day,
                            bots,
                            inGroup,
                            win -> weekOf(dayOf(win.at())).equals(weekOf(day)));
                    check(
                            "period=month&date=" + day,
                            bots,
                            inGroup,
                            win -> dayOf(win.at()).getMonth() == day.getMonth());
                }
            }
        }
        for (Win win : entered) {
            int place = sorted(other -> other.isPrograms() == win.isPrograms()).indexOf(win);
            win.game().get("/score").sendVerbatim().has("{'rank': " + (place < 0 ? null : place + 1) + "}");
        }
    }

    private void check(String period, boolean bots, boolean inGroup, Predicate<Win> inPeriod) {
        List<Win> sorted = sorted(inPeriod.and(win -> win.isPrograms() == bots && (win.inGroup() || !inGroup)));
        List<String> expected = IntStream.range(0, sorted.size())
                .mapToObj(i -> (i + 1) + " " + sorted.get(i).game().id())
                .toList();
        String query = period + "&limit=3&bots=" + bots;
        List<String> paged = new ArrayList<>();
        for (String cursor = ""; cursor != null; ) {
            Reply page = read(query + "&cursor=" + cursor, inGroup);
            paged.addAll(rows(page));
            cursor = page.string("nextCursor");
        }
        assertThat(paged).as(query).isEqualTo(expected);

        Person person = people.get(Math.floorMod(query.hashCode(), people.size()));
        int place = sorted.stream().map(Win::person).toList().indexOf(person);
        int from = Math.max(0, place - 1);
        assertThat(rows(read(query + "&around=" + person.id, inGroup)))
                .as("Around, in %s", query)
                .isEqualTo(place < 0 ? List.of() : expected.subList(from, Math.min(from + 3, expected.size())));
    }

    /** Each player's best of these. */
    private List<Win> sorted(Predicate<Win> chosen) {
        Set<Person> listed = new HashSet<>();
        return entered.stream()
                .filter(chosen.and(win -> !win.person().banned))
                .sorted(ORDER)
                .filter(win -> listed.add(win.person()))
                .toList();
    }

    private Reply read(String query, boolean inGroup) {
        return Request.get("/v1/minesweeper/leaderboards/intermediate?" + query)
                .as(inGroup ? Callers.inGroup(reader, GROUP) : null)
                .sendVerbatim()
                .expect(200);
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static void moderate(Person person, String member, boolean value) {
        Callers.moderate(person.id, "{'" + member + "': " + value + "}")
                .sendVerbatim()
                .expect(200);
    }

    private static List<String> rows(Reply page) {
        return page.at("items")
                .valueStream()
                .map(item -> item.get("rank") + " " + item.get("gameId").asText())
                .toList();
    }

    private static LocalDate dayOf(Instant time) {
        return LocalDate.ofInstant(time, ZoneOffset.UTC);
    }

    private static String weekOf(LocalDate day) {
        return day.get(IsoFields.WEEK_BASED_YEAR) + "-" + day.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR);
    }
}
