package io.gridplay.db;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A queue for each {@link Share}, served in turn. Not thread-safe. */
final class FairQueue<T> {
    /** Both maps keep whoever was served last at their end. */
    private final Map<String, Map<Share, Deque<T>>> byClient = new LinkedHashMap<>();

    private int size;

    int size() {
        return size;
    }

    void add(Share share, T item) {
        byClient.computeIfAbsent(share.client(), client -> new LinkedHashMap<>())
                .computeIfAbsent(share, user -> new ArrayDeque<>())
                .add(item);
        size++;
    }

    @Nullable
    T oldestOf(Share share) {
        Deque<T> items = byClient.getOrDefault(share.client(), Map.of()).get(share);
        return items == null ? null : items.peek();
    }

    /** The oldest item of the first eligible share in turn. */
    @Nullable
    T poll(Predicate<Share> eligible) {
        for (Map<Share, Deque<T>> users : byClient.values()) {
            for (Share share : users.keySet()) {
                if (eligible.test(share)) {
                    return take(share, Deque::removeFirst);
                }
            }
        }
        return null;
    }

    /** Makes room at the cost of whoever has queued the most. The queue is not empty. */
    T evict() {
        Map<Share, Deque<T>> users = Collections.max(
                byClient.values(),
                Comparator.comparingInt(
                        client -> client.values().stream().mapToInt(Deque::size).sum()));
        Share share = Collections.max(
                        users.entrySet(),
                        Comparator.comparingInt(user -> user.getValue().size()))
                .getKey();
        return take(share, Deque::removeLast);
    }

    private T take(Share share, Function<Deque<T>, T> remove) {
        Map<Share, Deque<T>> users = requireNonNull(byClient.remove(share.client()));
        Deque<T> items = requireNonNull(users.remove(share));
        T item = remove.apply(items);
        size--;
        if (!items.isEmpty()) {
            users.put(share, items);
        }
        if (!users.isEmpty()) {
            byClient.put(share.client(), users);
        }
        return item;
    }
}
