package io.gridplay.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** What the service answered, with the assertions that tests make most. Header names are in lower case. */
public record Reply(int status, Map<String, String> headers, String text) {
    static Reply of(int status, Map<String, List<String>> headers, String text) {
        Map<String, String> joined = new HashMap<>();
        headers.forEach((name, values) -> joined.put(name.toLowerCase(Locale.ROOT), String.join(", ", values)));
        return new Reply(status, joined, text);
    }

    public String header(String name) {
        return headers.get(name.toLowerCase(Locale.ROOT));
    }

    public String mediaType() {
        return headers.getOrDefault("content-type", "").split(";", 2)[0];
    }

    public JsonNode json() {
        return Json.parse(text);
    }

    /** A member, or a path such as {@code stats/bbbv}. It must be there, if only as null. */
    public JsonNode at(String path) {
        return json().requiredAt("/" + path);
    }

    public String string(String path) {
        return at(path).textValue();
    }

    public int number(String path) {
        assertThat(at(path).isInt()).as("%s is a number in %s", path, this).isTrue();
        return at(path).intValue();
    }

    public List<String> board() {
        return Json.strings(at("board"));
    }

    /** The board's cells, row after row. */
    public String cells() {
        return String.join("", board());
    }

    /** Of the snapshot that came with a 200. */
    public int version() {
        return expect(200).number("version");
    }

    /** One member of each item of a page. */
    public List<String> each(String member) {
        return at("items").valueStream().map(item -> item.get(member).asText()).toList();
    }

    public Reply expect(int expected) {
        assertThat(status).as("Status of %s", this).isEqualTo(expected);
        return this;
    }

    /** The body has these members with exactly these values, and may have others. */
    public Reply has(String members) {
        JsonNode body = json();
        Json.of(members)
                .forEachEntry((name, value) -> assertThat(body.at("/" + name).toString())
                        .as("%s of %s", name, this)
                        .isEqualTo(value.toString()));
        return this;
    }

    public Reply shows(String... rows) {
        assertThat(board()).containsExactly(rows);
        return this;
    }

    public Reply sameAs(Reply other) {
        assertThat(status + " " + text).isEqualTo(other.status + " " + other.text);
        return this;
    }

    /** A player's snapshot as anyone else sees it, in a game with no sides and no invite. */
    public Reply toSpectator() {
        return new Reply(status, headers, text.replace("\"yours\":true", "\"yours\":false"));
    }

    public Reply refused(int expected, String code) {
        return expect(expected).has("{'code': '" + code + "'}");
    }

    /** A 503 that says when to come back. */
    public Reply expectUnavailable() {
        refused(503, "unavailable");
        assertThat(header("Retry-After")).asInt().isPositive();
        return this;
    }

    /** A 400 that lists this field among those at fault. */
    public Reply blames(String field) {
        refused(400, "invalid-request");
        assertThat(at("errors").findValuesAsText("field"))
                .as("Fields of %s", this)
                .contains(field);
        return this;
    }

    @Override
    public String toString() {
        return status + " " + text.substring(0, Math.min(text.length(), 600));
    }
}
