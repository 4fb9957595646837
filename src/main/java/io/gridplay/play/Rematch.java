package io.gridplay.play;

import java.util.function.UnaryOperator;

/**
 * What a restart asks of the next game.
 *
 * @param adjust changes what {@link Rules#rematch} gave
 * @param arguments the request in one spelling, which tells a retry from another; empty for a plain restart
 */
public record Rematch<S>(UnaryOperator<S> adjust, boolean newInvite, String arguments) {
    public static <S> Rematch<S> plain() {
        return new Rematch<>(UnaryOperator.identity(), false, "");
    }
}
