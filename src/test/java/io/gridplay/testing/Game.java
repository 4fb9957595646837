package io.gridplay.testing;

import com.fasterxml.jackson.databind.JsonNode;
import io.gridplay.engine.Cell;
import java.util.List;
import java.util.stream.Collectors;

/** A game on the service, as one player, or with a null token a spectator, calls it. */
public record Game(String kind, String id, String token) {
    public static final String MINESWEEPER = "minesweeper";
    public static final String TICTACTOE = "tictactoe";

    public static String newPlayer() {
        return Request.post("/v1/players").sendVerbatim().expect(201).string("token");
    }

    public static Request creation(String kind, String settings) {
        return Request.post("/v1/" + kind + "/games").json(settings);
    }

    public static Game create(String kind, String settings, String token) {
        return of(creation(kind, settings).as(token).send(), token);
    }

    /** The game that a request with this token made, or without one, as the player that was made with it. */
    public static Game of(Reply created, String token) {
        String kind = created.expect(201).header("Location").replaceFirst(".*/v1/([^/]+)/games/.*", "$1");
        return new Game(kind, created.string("id"), token == null ? created.string("token") : token);
    }

    public static Game minesweeper(String settings) {
        return create(MINESWEEPER, settings, null);
    }

    public static Game layout(String... rows) {
        return minesweeper("{'layout': " + Json.array(List.of(rows)) + "}");
    }

    public static Game ticTacToe(String settings) {
        return create(TICTACTOE, settings, null);
    }

    /** A game that takes a {@link #step} on each cell of its first row without ending. */
    public static Game any(String kind) {
        return create(kind, "{}", null);
    }

    /** A command that changes a game of either kind. */
    public Request step(int col) {
        return post(kind.equals(MINESWEEPER) ? "flag" : "move").json(Json.cell(0, col));
    }

    public Game as(String otherToken) {
        return new Game(kind, id, otherToken);
    }

    public String path() {
        return "/v1/" + kind + "/games/" + id;
    }

    public Request get(String suffix) {
        return Request.get(path() + suffix).as(token);
    }

    public Request post(String command) {
        return Request.post(path() + "/" + command).as(token);
    }

    public Request post(String command, int row, int col) {
        return post(command).json(Json.cell(row, col));
    }

    public Request delete() {
        return Request.delete(path()).as(token);
    }

    public Request name(String name) {
        return Request.put(path() + "/score").as(token).json("{'name': '" + name + "'}");
    }

    public Request join(String invite) {
        return post("join").json("{'invite': '" + invite + "'}");
    }

    public Reply read() {
        return get("").send().expect(200);
    }

    public Reply at(int version) {
        return get("?version=" + version).send().expect(200);
    }

    public Reply play(String command) {
        return post(command).send().expect(200);
    }

    public Reply play(String command, int row, int col) {
        return post(command, row, col).send().expect(200);
    }

    public Request flag(int row, int col, String mark) {
        return post("flag").json("{'row': %d, 'col': %d, 'mark': '%s'}".formatted(row, col, mark));
    }

    public Reply mark(int row, int col, String mark) {
        return flag(row, col, mark).send().expect(200);
    }

    public Request batch(String type, List<Cell> cells) {
        return post("moves")
                .json(cells.stream()
                        .map(cell -> "{'type': '%s', 'row': %d, 'col': %d}".formatted(type, cell.row(), cell.col()))
                        .collect(Collectors.joining(",", "{'moves': [", "]}")));
    }

    public Game restart() {
        return new Game(kind, post("restart").send().expect(201).string("id"), token);
    }

    /** Seats a new player in this remote game, and gives the game as they call it. */
    public Game seatGuest() {
        Game guest = as(newPlayer());
        guest.join(read().string("invite")).send().expect(200);
        return guest;
    }

    /** One line a version, such as "move 1 1 X, move 0 0 O", with what is null left out. */
    public List<String> history() {
        return get("/history?limit=1000")
                .send()
                .expect(200)
                .at("items")
                .valueStream()
                .map(item ->
                        item.get("actions").valueStream().map(Game::describe).collect(Collectors.joining(", ")))
                .toList();
    }

    private static String describe(JsonNode action) {
        return action.valueStream()
                .filter(value -> !value.isNull())
                .map(JsonNode::asText)
                .collect(Collectors.joining(" "));
    }
}
