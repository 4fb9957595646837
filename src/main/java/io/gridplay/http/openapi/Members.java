package io.gridplay.http.openapi;

import com.fasterxml.jackson.databind.node.NullNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.eclipse.microprofile.openapi.models.media.Schema.SchemaType;

/** Rewrites a scanned member or parameter in the plain forms that validators and client generators read alike. */
final class Members {
    private static final Map<String, String> FORMATS = Map.of(
            "#/components/schemas/UUID",
            "uuid",
            "#/components/schemas/Instant",
            "date-time",
            "#/components/schemas/LocalDate",
            "date");

    private Members() {}

    static void tidy(Schema member) {
        simplifyReference(member);
        listNull(member);
        allowNullItems(member);
    }

    /** An id or a time is a string with a format; any other reference needs no type beside it. */
    private static void simplifyReference(Schema member) {
        String ref = member.getAnyOf() == null
                ? member.getRef()
                : member.getAnyOf().get(0).getRef();
        if (ref != null && FORMATS.containsKey(ref)) {
            member.ref(null).anyOf(null).format(FORMATS.get(ref));
            if (member.getType() == null) {
                member.addType(SchemaType.STRING);
            }
        } else if (ref != null) {
            member.type(null);
        }
    }

    /** In OpenAPI 3.1, an enum that may be null has to list it. */
    private static void listNull(Schema member) {
        if (member.getEnumeration() != null && member.getType().contains(SchemaType.NULL)) {
            List<Object> values = new ArrayList<>(member.getEnumeration());
            values.add(NullNode.getInstance());
            member.setEnumeration(values);
        }
    }

    /** The scanner has no way to say that the items of an array may be null. */
    private static void allowNullItems(Schema member) {
        if (member.getExtensions() != null && member.getExtensions().containsKey(Endpoint.NULLABLE_ITEMS)) {
            member.removeExtension(Endpoint.NULLABLE_ITEMS);
            Schema innermost = member;
            while (innermost.getItems() != null) {
                innermost = innermost.getItems();
            }
            innermost.addType(SchemaType.NULL);
        }
    }
}
