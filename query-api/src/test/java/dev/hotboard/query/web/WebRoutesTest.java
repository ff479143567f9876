package dev.hotboard.query.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.plumbing.testing.ApiClient;
import dev.hotboard.plumbing.testing.TestApi;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WebRoutesTest {
    private static final String PATH = "/assets/main.js";

    @AutoClose
    private static final TestApi SERVER = new TestApi(new WebRoutes());

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            TAG           | 304
            W/TAG         | 304
            "old", W/TAG  | 304
            *             | 304
            W/"old"       | 200
            """)
    void aFileIsSentOnlyToAClientThatLacksIt(String held, int status) {
        ApiClient api = SERVER.anonymous();
        String tag = api.get(PATH).header("ETag");

        ApiClient.Reply reply =
                api.with("If-None-Match", held.replace("TAG", tag)).get(PATH);

        assertThat(reply.status()).isEqualTo(status);
        assertThat(reply.header("ETag")).isEqualTo(tag);
    }
}
