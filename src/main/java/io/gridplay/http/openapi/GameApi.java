package io.gridplay.http.openapi;

import io.gridplay.http.json.GameJson;
import io.gridplay.http.json.Snapshot;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** What the contract says of one game's shared routes. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface GameApi {
    /** As it stands in operation ids. */
    String name();

    Class<? extends Snapshot> snapshot();

    Class<? extends GameJson> summary();

    Note[] notes();

    /** What is particular to this game in the shared route of one type. The members are as in {@link Endpoint}. */
    @interface Note {
        CallType type();

        String description() default "";

        Class<?> body() default void.class;

        String[] examples() default {};

        String[] conflicts() default {};

        String[] refusals() default {};
    }
}
