package io.gridplay.engine;

import java.util.List;
import java.util.stream.Collectors;

/** A request that was turned down. The detail names the cause and the way out. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** The broad ground of a refusal. Its code is more precise. */
    public enum Ground {
        INVALID,
        UNAUTHENTICATED,
        FORBIDDEN,
        NOT_FOUND,
        WRONG_METHOD,
        NOT_ACCEPTABLE,
        CONFLICT,
        GONE,
        STALE,
        TOO_LARGE,
        UNSUPPORTED_TYPE,
        UNPROCESSABLE,
        RATE_LIMITED,
        INTERNAL,
        UNAVAILABLE
    }

    /** {@code message} continues a sentence that starts with the field's name. */
    public record FieldError(String field, String message) {}

    private final Ground ground;
    private final String code;
    private final String detail;
    private final transient List<FieldError> errors;

    public Refusal(Ground ground, String code, String detail) {
        this(ground, code, detail, List.of());
    }

    private Refusal(Ground ground, String code, String detail, List<FieldError> errors) {
        // A refusal is an answer, not a bug, so it needs no stack trace.
        super(detail, null, false, false);
        this.ground = ground;
        this.code = code;
        this.detail = detail;
        this.errors = errors;
    }

    public static Refusal invalid(String detail) {
        return new Refusal(Ground.INVALID, "invalid-request", detail);
    }

    public static Refusal invalid(String field, String message) {
        return invalid(List.of(new FieldError(field, message)));
    }

    public static Refusal invalid(List<FieldError> errors) {
        String detail = errors.stream()
                .map(error -> error.field() + " " + error.message() + ".")
                .collect(Collectors.joining(" "));
        return new Refusal(Ground.INVALID, "invalid-request", detail, errors);
    }

    public static Refusal unauthorized(String detail) {
        return new Refusal(Ground.UNAUTHENTICATED, "unauthorized", detail);
    }

    public static Refusal forbidden(String detail) {
        return new Refusal(Ground.FORBIDDEN, "forbidden", detail);
    }

    public static Refusal notFound(String detail) {
        return new Refusal(Ground.NOT_FOUND, "not-found", detail);
    }

    /** A sound request that the game's present state does not allow. */
    public static Refusal conflict(String code, String detail) {
        return new Refusal(Ground.CONFLICT, code, detail);
    }

    public static Refusal impossiblePosition(String detail) {
        return new Refusal(Ground.UNPROCESSABLE, "impossible-position", detail);
    }

    public static Refusal unavailable(String cause) {
        return new Refusal(
                Ground.UNAVAILABLE, "unavailable", cause + " Try again shortly, with the same Idempotency-Key.");
    }

    public static Refusal overloaded() {
        return unavailable("The service has more work than it can take.");
    }

    public Ground ground() {
        return ground;
    }

    public String code() {
        return code;
    }

    public String detail() {
        return detail;
    }

    public List<FieldError> errors() {
        return errors;
    }
}
