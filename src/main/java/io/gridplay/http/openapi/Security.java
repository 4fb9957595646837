package io.gridplay.http.openapi;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.models.Components;
import org.eclipse.microprofile.openapi.models.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.models.security.SecurityScheme;

/** The credentials. The two headers are schemes too, so that a client or Swagger UI is told them once for all calls. */
final class Security {
    private static final String TOKEN = "token";
    private static final String USER = "user";
    private static final String GROUP = "group";

    private Security() {}

    static void declare(Components components) {
        components
                .addSecurityScheme(
                        TOKEN,
                        OASFactory.createSecurityScheme()
                                .type(SecurityScheme.Type.HTTP)
                                .scheme("bearer")
                                .description("The `token` from your first game or from `POST /v1/players`, a JWT of the"
                                        + " service's issuer, a service key, or an operator's key."))
                .addSecurityScheme(USER, header("Gridplay-User", "With a service key: the external id of its user."))
                .addSecurityScheme(
                        GROUP,
                        header("Gridplay-Group", "With a service key or an operator's key, if you like: a group."));
    }

    static List<SecurityRequirement> requirementsOf(Described described) {
        if (described.is(Trait.IGNORES_CREDENTIAL)) {
            return List.of();
        }
        if (described.is(Trait.NEEDS_OPERATOR)) {
            return List.of(allOf(TOKEN));
        }
        List<SecurityRequirement> choices =
                new ArrayList<>(List.of(allOf(TOKEN), allOf(TOKEN, USER), allOf(TOKEN, USER, GROUP)));
        if (!described.is(Trait.NEEDS_PLAYER)) {
            choices.add(allOf());
        }
        return choices;
    }

    private static SecurityScheme header(String name, String description) {
        return OASFactory.createSecurityScheme()
                .type(SecurityScheme.Type.APIKEY)
                .in(SecurityScheme.In.HEADER)
                .name(name)
                .description(description);
    }

    private static SecurityRequirement allOf(String... schemes) {
        SecurityRequirement requirement = OASFactory.createSecurityRequirement();
        List.of(schemes).forEach(requirement::addScheme);
        return requirement;
    }
}
