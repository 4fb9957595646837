package io.gridplay.engine;

/** A player's place in a game. Seats are numbered from 0, in the order that they were taken. */
public record Seat(int number) {
    public static final Seat CREATOR = new Seat(0);

    public boolean isCreator() {
        return number == 0;
    }
}
