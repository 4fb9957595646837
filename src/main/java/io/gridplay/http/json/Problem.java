package io.gridplay.http.json;

import io.gridplay.engine.Refusal;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

@Schema(description = "A refusal, as RFC 9457 describes it.")
public record Problem(
        @Schema(
                description = "The path of an explanation. It ends in `/problems/` and the code.",
                examples = "/problems/game-over")
        String type,

        @Schema(
                description = "What a program should tell refusals apart by. More may be added.",
                examples = "game-over")
        String code,

        @Schema(description = "The code in words.", examples = "Game over")
        String title,

        @Schema(description = "The HTTP status.", examples = "409")
        int status,

        @Schema(
                description = "The cause and the way out.",
                examples = "The game is over. Restart it, or create another.")
        String detail,

        @Schema(description = "Empty unless fields are at fault.")
        List<FieldError> errors) {

    @Schema(description = "What is wrong with one member, query value or header.")
    public record FieldError(
            @Schema(description = "Its name or path.", examples = "moves[2].row")
            String field,

            @Schema(description = "Continues a sentence that starts with the field.", examples = "is required")
            String message) {}

    public static Problem of(Refusal refusal, int status, String pathPrefix) {
        String code = refusal.code();
        String title = Character.toUpperCase(code.charAt(0)) + code.substring(1).replace('-', ' ');
        List<FieldError> errors = refusal.errors().stream()
                .map(error -> new FieldError(error.field(), error.message()))
                .toList();
        return new Problem(pathPrefix + "/problems/" + code, code, title, status, refusal.detail(), errors);
    }
}
