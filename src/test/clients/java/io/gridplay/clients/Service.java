package io.gridplay.clients;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import org.junit.jupiter.api.function.Executable;
import org.openapitools.client.ApiClient;
import org.openapitools.client.ApiException;
import org.openapitools.client.api.PlayersApi;
import org.openapitools.client.model.Cell;
import org.openapitools.client.model.Problem;

/** The packaged service on {@code $PORT}, through the generated client. */
final class Service {
    private Service() {}

    static ApiClient anonymous() {
        return new ApiClient()
                .setBasePath("http://127.0.0.1:" + System.getenv("PORT"))
                .setReadTimeout(60_000);
    }

    static ApiClient newPlayer() throws ApiException {
        ApiClient client = anonymous();
        client.setBearerToken(new PlayersApi(client).createPlayer().getToken());
        return client;
    }

    static ApiClient withKey(String variable) {
        ApiClient client = anonymous();
        client.setBearerToken(System.getenv(variable));
        return client;
    }

    static Cell cell(int row, int col) {
        return new Cell().row(row).col(col);
    }

    static Problem assertRefused(int status, String code, Executable call) throws IOException {
        ApiException refusal = assertThrows(ApiException.class, call);
        Problem problem = Problem.fromJson(refusal.getResponseBody());
        assertThat(refusal.getCode()).isEqualTo(status);
        assertThat(problem.getCode()).isEqualTo(code);
        return problem;
    }
}
