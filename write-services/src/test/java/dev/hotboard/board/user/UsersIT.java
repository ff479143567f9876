package dev.hotboard.board.user;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.board.TestBoard;
import dev.hotboard.plumbing.testing.ApiClient;
import dev.hotboard.plumbing.testing.ApiClient.Reply;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class UsersIT {
    private static final String PASSWORD = "correct horse 비밀";

    @AutoClose
    private static final TestBoard SITE = new TestBoard();

    private final ApiClient client = SITE.anonymous();

    @Test
    void aUserLogsInWithAnySpellingOfTheEmailWhichIsNeverShown() {
        String token = signUp("Ada@Example.com ", PASSWORD, "에이다 🔥")
                .expect(201)
                .get("accessToken")
                .asText();
        String id = token.substring("token-".length());

        assertThat(logIn(" ADA@example.COM", PASSWORD)
                        .expect(200)
                        .get("accessToken")
                        .asText())
                .isEqualTo(token);
        String profile = "{\"id\":\"" + id + "\",\"nickname\":\"에이다 🔥\"}";
        assertThat(client.get("/api/users/" + id).text()).isEqualTo(profile);
        Reply article =
                SITE.as(Long.parseLong(id)).post("/api/articles", Map.of("title", "t", "content", "c", "boardId", 1));
        assertThat(article.expect(201).get("writer").toString()).isEqualTo(profile);
        client.get("/api/users/12").refused(404);
    }

    @Test
    void ofRacingSignUpsOneWinsAndTheRestLearnWhatIsTaken() {
        List<Integer> statuses = TestBoard.together(
                4, n -> signUp("bo@example.com", PASSWORD, "Bo").status());

        assertThat(statuses).containsOnly(201, 409).containsOnlyOnce(201);
        assertThat(signUp("BO@example.com", PASSWORD, "other").refused(409)).startsWith("email");
        assertThat(signUp("other@example.com", PASSWORD, "bo").refused(409)).startsWith("nickname");
    }

    @Test
    void everyByteOfAPasswordCounts() {
        String longest = "비".repeat(23) + "abc";
        assertThat(signUp("cy@example.com", longest + "d", "Cy").refused(400)).contains("password", "72");
        signUp("cy@example.com", longest, "Cy").expect(201);

        logIn("cy@example.com", longest).expect(200);
        logIn("cy@example.com", longest + "d").refused(401);
        logIn("cy@example.com", "비".repeat(23) + "abX").refused(401);
    }

    @Test
    void failedLoginsLookAndAreThrottledAlikeWithAndWithoutAnAccount() {
        signUp("di@example.com", PASSWORD, "Di").expect(201);
        for (int attempt = 1; attempt <= 11; attempt++) {
            Reply known = logIn("di@example.com", "wrong password");
            Reply unknown = logIn("nobody@example.com", "wrong password");

            assertThat(known.refused(attempt <= 10 ? 401 : 429)).isEqualTo(unknown.refused(known.status()));
            assertThat(known.header("Retry-After")).isEqualTo(unknown.header("Retry-After"));
        }
        Reply throttled = logIn("di@example.com", PASSWORD);
        throttled.refused(429);

        SITE.clock.advance(Duration.ofSeconds(Long.parseLong(throttled.header("Retry-After"))));
        logIn("di@example.com", PASSWORD).expect(200);
    }

    @Test
    void badFieldsAreRefusedByName() {
        for (String email : List.of("plain", "a b@example.com", "a\0@example.com", "İ".repeat(200) + "@example.com")) {
            assertThat(signUp(email, PASSWORD, "Ed").refused(400)).startsWith("email");
        }
        for (String password : List.of("short", "with a \0 inside")) {
            assertThat(signUp("ed@example.com", password, "Ed").refused(400)).startsWith("password");
        }
        for (String nickname : List.of(" ", "a\nb", "x".repeat(51))) {
            assertThat(signUp("ed@example.com", PASSWORD, nickname).refused(400))
                    .startsWith("nickname");
        }
    }

    private Reply signUp(String email, String password, String nickname) {
        return client.post("/api/users/signup", Map.of("email", email, "password", password, "nickname", nickname));
    }

    private Reply logIn(String email, String password) {
        return client.post("/api/users/login", Map.of("email", email, "password", password));
    }
}
