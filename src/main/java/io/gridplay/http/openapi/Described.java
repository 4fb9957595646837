package io.gridplay.http.openapi;

import static java.util.Objects.requireNonNull;

import io.gridplay.http.json.GameJson;
import io.gridplay.http.json.PageSize;
import io.gridplay.http.json.Snapshot;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One operation, from its {@link Endpoint}, its method's signature, and for a shared route its game's {@link GameApi}.
 *
 * @param body void if it takes none
 * @param reply void if it gives no JSON
 * @param isTyped whether Quarkus REST reads and writes for it
 */
public record Described(
        String id,
        Endpoint endpoint,
        Set<Trait> traits,
        String description,
        Class<?> body,
        List<String> examples,
        Class<?> reply,
        List<String> conflicts,
        List<String> refusals,
        boolean isTyped) {

    public static Described of(Class<?> resource, Method method) {
        Endpoint endpoint = requireNonNull(method.getAnnotation(Endpoint.class), () -> "No @Endpoint on " + method);
        Optional<GameApi> game = Optional.ofNullable(resource.getAnnotation(GameApi.class))
                .filter(shared -> method.getDeclaringClass() != resource);
        Optional<GameApi.Note> note = game.stream()
                .flatMap(api -> Stream.of(api.notes()))
                .filter(candidate -> candidate.type() == endpoint.type())
                .findFirst();
        boolean isTyped = !List.of(method.getParameterTypes()).contains(RoutingContext.class);
        return new Described(
                game.map(api -> method.getName().replaceFirst("\\p{Upper}", api.name() + "$0"))
                        .orElse(method.getName()),
                endpoint,
                traitsOf(endpoint, method),
                Stream.of(
                                endpoint.type().description,
                                endpoint.description(),
                                note.map(GameApi.Note::description).orElse(""))
                        .filter(text -> !text.isEmpty())
                        .collect(Collectors.joining(" ")),
                isTyped
                        ? bodyOf(method)
                        : note.<Class<?>>map(GameApi.Note::body).orElse(endpoint.body()),
                both(endpoint.examples(), note.map(GameApi.Note::examples)),
                isTyped && endpoint.reply() == void.class
                        ? innermost(method.getGenericReturnType())
                        : game.<Class<?>>map(api -> replyIn(api, endpoint.reply()))
                                .orElse(endpoint.reply()),
                both(endpoint.conflicts(), note.map(GameApi.Note::conflicts)),
                both(endpoint.refusals(), note.map(GameApi.Note::refusals)),
                isTyped);
    }

    public boolean hasBodyParameter() {
        return isTyped && body != void.class;
    }

    /** The media types that it can answer with, the usual one first. */
    public List<String> replyTypes() {
        if (!endpoint.produces().isEmpty()) {
            return List.of(endpoint.produces());
        }
        if (reply == void.class) {
            return List.of();
        }
        return Snapshot.class.isAssignableFrom(reply) && !isPaged()
                ? List.of("application/json", "text/plain")
                : List.of("application/json");
    }

    boolean is(Trait trait) {
        return traits.contains(trait);
    }

    boolean isPaged() {
        return endpoint.page() != PageSize.NONE;
    }

    private static Set<Trait> traitsOf(Endpoint endpoint, Method method) {
        Set<Trait> traits = EnumSet.noneOf(Trait.class);
        traits.addAll(endpoint.type().traits);
        traits.addAll(List.of(endpoint.traits()));
        if (method.isAnnotationPresent(GET.class)) {
            traits.add(Trait.ALLOWS_BANNED);
        }
        return traits;
    }

    private static Class<?> bodyOf(Method method) {
        return Stream.of(method.getParameterTypes())
                .filter(Class::isRecord)
                .findFirst()
                .orElse(void.class);
    }

    /** The X of such types as {@code CompletionStage<Page<X>>}. */
    private static Class<?> innermost(Type type) {
        if (type instanceof ParameterizedType wrapper) {
            return innermost(wrapper.getActualTypeArguments()[0]);
        }
        return type == Void.class ? void.class : (Class<?>) type;
    }

    private static Class<?> replyIn(GameApi game, Class<?> shared) {
        return shared == Snapshot.class ? game.snapshot() : shared == GameJson.class ? game.summary() : shared;
    }

    private static List<String> both(String[] own, Optional<String[]> noted) {
        return Stream.concat(Stream.of(own), noted.stream().flatMap(Stream::of)).toList();
    }
}
