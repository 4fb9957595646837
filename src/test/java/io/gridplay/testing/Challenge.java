package io.gridplay.testing;

/** A challenge on the service, with its maker's credential. */
public record Challenge(String id, String maker) {
    public static final String PATH = "/v1/minesweeper/challenges";

    public static Request creation(String members, String maker) {
        return Request.post(PATH).as(maker).json(members);
    }

    public static Challenge make(String members) {
        return make(members, Game.newPlayer());
    }

    public static Challenge make(String members, String maker) {
        return new Challenge(creation(members, maker).send().expect(201).string("id"), maker);
    }

    public Request get(String suffix) {
        return Request.get(PATH + "/" + id + suffix);
    }

    public Request attempt(String player) {
        return Request.post(PATH + "/" + id + "/attempt").as(player);
    }

    public Game begin(String player) {
        return Game.of(attempt(player).send(), player);
    }

    public Request close() {
        return Request.post(PATH + "/" + id + "/close").as(maker);
    }

    public Request delete() {
        return Request.delete(PATH + "/" + id).as(maker);
    }
}
