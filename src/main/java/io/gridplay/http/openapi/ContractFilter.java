package io.gridplay.http.openapi;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.quarkus.smallrye.openapi.OpenApiFilter;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.OpenAPI;
import org.eclipse.microprofile.openapi.models.Operation;
import org.eclipse.microprofile.openapi.models.PathItem;
import org.eclipse.microprofile.openapi.models.media.MediaType;
import org.eclipse.microprofile.openapi.models.parameters.RequestBody;

/** Expands each {@link Endpoint} into its operation, when the service is built. */
@OpenApiFilter(stages = OpenApiFilter.RunStage.BUILD)
public class ContractFilter implements OASFilter {
    @Override
    public void filterOpenAPI(OpenAPI contract) {
        Schemas schemas = new Schemas(contract.getComponents());
        contract.getPaths()
                .getPathItems()
                .forEach((path, item) -> item.getOperations().forEach((method, operation) -> {
                    boolean takesBody = method != PathItem.HttpMethod.GET && method != PathItem.HttpMethod.DELETE;
                    Described described = described(operation.getOperationId());
                    describe(operation, described);
                    operation.setRequestBody(described.body() == void.class ? null : requestBody(described, schemas));
                    Parameters.add(operation, described, schemas);
                    operation.setResponses(new Responses(described, path.contains("{"), takesBody, schemas).all());
                }));
        Security.declare(contract.getComponents());
        schemas.finish();
        contract.setServers(
                List.of(OASFactory.createServer().url("/").description("The service that served this document")));
    }

    /** The scanner names each operation by its resource's class and its method. */
    private Described described(String scannedId) {
        int split = scannedId.lastIndexOf('_');
        try {
            Class<?> resource = Class.forName(
                    scannedId.substring(0, split), false, getClass().getClassLoader());
            return Stream.of(resource.getMethods())
                    .filter(method -> method.getName().equals(scannedId.substring(split + 1)))
                    .map(method -> Described.of(resource, method))
                    .findFirst()
                    .orElseThrow();
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }

    private static void describe(Operation operation, Described described) {
        Endpoint endpoint = described.endpoint();
        operation.setOperationId(described.id());
        operation.setSummary(endpoint.summary().isEmpty() ? endpoint.type().summary : endpoint.summary());
        operation.setDescription(described.description());
        operation.setSecurity(Security.requirementsOf(described));
    }

    private static RequestBody requestBody(Described described, Schemas schemas) {
        MediaType json = OASFactory.createMediaType().schema(schemas.request(described.body()));
        for (String example : described.examples()) {
            String[] nameAndJson = example.split(": ", 2);
            try {
                json.addExample(
                        nameAndJson[0],
                        OASFactory.createExample().value(new ObjectMapper().readValue(nameAndJson[1], Map.class)));
            } catch (JsonProcessingException e) {
                throw new IllegalArgumentException("Not JSON: " + example, e);
            }
        }
        return OASFactory.createRequestBody()
                .required(!described.is(Trait.BODY_OPTIONAL))
                .content(OASFactory.createContent().addMediaType("application/json", json));
    }
}
