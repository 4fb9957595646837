package io.gridplay.store;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import io.gridplay.engine.Outcome;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * How a game ended, with all that its listeners need, since the game itself may be deleted at once. It is stored as
 * JSON, so these names never change.
 *
 * @param started whether play had begun
 * @param players by seat
 * @param details what its kind of game adds
 */
public record GameResult(
        UUID gameId,
        String kind,
        @Nullable String group,
        @Nullable UUID challengeId,
        String status,
        String endReason,
        boolean started,
        Instant finishedAt,
        long elapsedMs,
        List<Participant> players,
        JsonNode details) {

    /** {@code ratingChange} is filled in when a rated game is settled. */
    public record Participant(
            UUID id,
            @Nullable String side,
            Outcome.Result result,
            @Nullable Double ratingChange) {}

    private static final ObjectMapper JSON = JsonMapper.builder()
            .addModule(new JavaTimeModule())
            .disable(SerializationFeature.WRITE_DATE_TIMESTAMPS_AS_NANOSECONDS)
            .disable(DeserializationFeature.READ_DATE_TIMESTAMPS_AS_NANOSECONDS)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .defaultPropertyInclusion(JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, null))
            .build();

    public static JsonNode detailsFrom(Object details) {
        return JSON.valueToTree(details);
    }

    public static GameResult fromJson(String json) {
        try {
            return JSON.readValue(json, GameResult.class);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    public String toJson() {
        try {
            return JSON.writeValueAsString(this);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    public <T> T detailsAs(Class<T> type) {
        return JSON.convertValue(details, type);
    }

    public GameResult withRatingChange(int seat, double change) {
        List<Participant> rated = new ArrayList<>(players);
        Participant player = rated.get(seat);
        rated.set(seat, new Participant(player.id(), player.side(), player.result(), change));
        return new GameResult(
                gameId, kind, group, challengeId, status, endReason, started, finishedAt, elapsedMs, rated, details);
    }
}
