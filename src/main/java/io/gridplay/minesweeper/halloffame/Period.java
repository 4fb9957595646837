package io.gridplay.minesweeper.halloffame;

import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;

/** The spans of time that the hall of fame has lists for, in UTC. */
public enum Period {
    ALL,
    MONTH,
    /** An ISO week, from Monday. */
    WEEK,
    DAY;

    public static LocalDate dayOf(Instant time) {
        return LocalDate.ofInstant(time, ZoneOffset.UTC);
    }

    /** The stored name of the one that holds this day. */
    String containing(LocalDate day) {
        return switch (this) {
            case ALL -> "all";
            case MONTH -> "month/" + day.withDayOfMonth(1);
            case WEEK -> "week/" + day.with(DayOfWeek.MONDAY);
            case DAY -> "day/" + day;
        };
    }
}
