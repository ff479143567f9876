package dev.hotboard.app.demo;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hotboard.localstack.Secrets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Random;

/** The made-up readers' accounts. Each signs up or logs in at its first visit. */
final class DemoAccounts {
    private final DemoClient api;
    private final Path passwordFile;
    private final Random random;
    private final Map<String, DemoClient> loggedIn = new HashMap<>();

    DemoAccounts(DemoClient api, Path dataDir, Random random) {
        this.api = api;
        this.passwordFile = dataDir.resolve("demo-password");
        this.random = random;
    }

    DemoClient next() throws IOException, InterruptedException {
        return of(DemoTexts.READERS.get(random.nextInt(DemoTexts.READERS.size())));
    }

    DemoClient of(String name) throws IOException, InterruptedException {
        DemoClient reader = loggedIn.get(name);
        if (reader == null) {
            reader = api.bearing(enter(name).path("accessToken").asText());
            loggedIn.put(name, reader);
        }
        return reader;
    }

    void logOut(DemoClient reader) {
        loggedIn.values().remove(reader);
    }

    void logOut(String name) {
        loggedIn.remove(name);
    }

    private JsonNode enter(String name) throws IOException, InterruptedException {
        if (!Files.exists(passwordFile)) {
            Secrets.write(passwordFile, Secrets.generate());
        }
        String password = Files.readString(passwordFile);
        String email = name.toLowerCase(Locale.ROOT) + "@demo.invalid";
        try {
            return api.call(
                    "POST",
                    "/api/users/signup",
                    Map.of("email", email, "password", password, "nickname", name + " (made-up reader)"));
        } catch (DemoClient.Refusal refusal) {
            if (refusal.status() != 409) {
                throw refusal;
            }
            return api.call("POST", "/api/users/login", Map.of("email", email, "password", password));
        }
    }
}
