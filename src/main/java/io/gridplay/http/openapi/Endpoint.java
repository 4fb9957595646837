package io.gridplay.http.openapi;

import io.gridplay.http.json.PageSize;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Describes a resource method, for the contract and for the checks that every request passes. The method's name is its
 * operation id. A typed method, which takes no RoutingContext, gives its body and reply by its signature.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Endpoint {
    /** Marks a member whose innermost items may be null. */
    String NULLABLE_ITEMS = "x-nullable-items";

    CallType type();

    /** In addition to those of its type. */
    Trait[] traits() default {};

    /** In the place of its type's. */
    String summary() default "";

    /** Added to its type's. */
    String description() default "";

    Class<?> body() default void.class;

    /** Bodies that work as they stand, each as {@code name: JSON}. */
    String[] examples() default {};

    /** The reply, or an item of its page. */
    Class<?> reply() default void.class;

    /** The reply's media type, if it is not JSON. */
    String produces() default "";

    PageSize page() default PageSize.NONE;

    /** In the place of its type's, each as a status and its description: {@code "201 Created."}. */
    String[] successes() default {};

    /** The codes of its 409s. */
    String[] conflicts() default {};

    /** Other refusals of its own, each as a status and its description: {@code "410 `cursor-expired`: too old."}. */
    String[] refusals() default {};
}
