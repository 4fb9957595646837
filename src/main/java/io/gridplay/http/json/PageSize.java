package io.gridplay.http.json;

/** How many items a page of each list has. */
public enum PageSize {
    /** The reply is not a page. */
    NONE(0, 0),
    GAMES(20, 100),
    PLAYERS(100, 1000),
    RESULTS(100, 1000),
    HISTORY(200, 1000),
    LEADERBOARD(10, 100);

    private final int usual;
    private final int most;

    PageSize(int usual, int most) {
        this.usual = usual;
        this.most = most;
    }

    public int usual() {
        return usual;
    }

    public int most() {
        return most;
    }
}
