package io.gridplay.faults;

import io.gridplay.testing.Callers;
import io.gridplay.testing.Contract;
import io.gridplay.testing.Reply;
import io.gridplay.testing.Request;
import io.gridplay.testing.Server;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** A replica, or a proxy in front of some. Whatever the fault, its replies must keep to the contract. */
class CheckedServer extends Server {
    /** The keys, and every token and invite that has been handed out, to be looked for in the logs. */
    static final Set<String> SECRETS = ConcurrentHashMap.newKeySet();

    private static final Pattern SECRET = Pattern.compile("\"(?:token|invite)\":\"([^\"]+)\"");

    static {
        SECRETS.addAll(Callers.SETTINGS.values());
    }

    CheckedServer(int port) {
        super(port);
    }

    @Override
    protected void inspect(Request request, Reply reply) {
        SECRET.matcher(reply.text()).results().forEach(secret -> SECRETS.add(secret.group(1)));
        if (Contract.covers(request)) {
            Contract.packaged().check(request.method(), request.target(), reply);
        }
    }
}
