package io.gridplay.play;

import io.opentelemetry.api.trace.Span;
import io.opentelemetry.api.trace.Tracer;
import io.opentelemetry.context.Context;
import org.jspecify.annotations.Nullable;

/**
 * Shows a command's steps in its request's trace, as spans that follow one another. It travels with the command, since
 * a round runs on whatever thread and for several requests at once.
 */
final class CommandTrace {
    static final CommandTrace NONE = new CommandTrace(null, Context.root());

    private final @Nullable Tracer tracer;
    private final Context request;
    private Span step = Span.getInvalid();

    private CommandTrace(@Nullable Tracer tracer, Context request) {
        this.tracer = tracer;
        this.request = request;
    }

    /** Call it on the request's own thread. The first step is the wait: for the game's lane, its row, and a thread. */
    static CommandTrace begin(Tracer tracer) {
        if (!Span.current().isRecording()) {
            return NONE;
        }
        CommandTrace trace = new CommandTrace(tracer, Context.current());
        trace.enter("wait");
        return trace;
    }

    void enter(String name) {
        if (tracer != null) {
            step.end();
            step = tracer.spanBuilder(name).setParent(request).startSpan();
        }
    }

    void end() {
        step.end();
    }
}
