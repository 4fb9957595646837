package io.gridplay.tictactoe.opponent;

import io.gridplay.engine.TimeLimit;
import io.gridplay.tictactoe.rules.Board;
import io.gridplay.tictactoe.rules.Level;
import io.gridplay.tictactoe.rules.Side;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/** The level {@code hard} of another build of Gridplay, loaded from its classes. */
final class OtherVersion implements Match.Player {
    private final ClassLoader loader;
    private final Method move;
    private final Supplier<TimeLimit> limits;
    private final SplittableRandom random = new SplittableRandom(1);

    OtherVersion(Path classes, Supplier<TimeLimit> limits) throws IOException, ClassNotFoundException {
        this.limits = limits;
        loader = new URLClassLoader(new URL[] {classes.toUri().toURL()}, ClassLoader.getPlatformClassLoader());
        move = Arrays.stream(theirs(Computer.class).getMethods())
                .filter(method -> method.getName().equals("move"))
                .findFirst()
                .orElseThrow();
    }

    @Override
    public int move(Board board, Side side, List<Integer> moves) {
        try {
            Object copy = theirs(Board.class)
                    .getMethod("fromRows", List.class, int.class)
                    .invoke(null, board.toRows(), board.winLength());
            if (board.exact()) {
                copy = theirs(Board.class).getMethod("withExact", boolean.class).invoke(copy, true);
            }
            TimeLimit limit = limits.get();
            Object theirLimit = Proxy.newProxyInstance(
                    loader, new Class<?>[] {move.getParameterTypes()[4]}, (proxy, method, arguments) -> limit.passed());
            return (int) move.invoke(null, copy, theirs(side), theirs(Level.HARD), random, theirLimit);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("That version's computer is called differently", e);
        }
    }

    private Class<?> theirs(Class<?> ours) throws ClassNotFoundException {
        return loader.loadClass(ours.getName());
    }

    private Object theirs(Enum<?> ours) throws ReflectiveOperationException {
        return theirs(ours.getDeclaringClass()).getField(ours.name()).get(null);
    }
}
