package dev.hotboard.relay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.plumbing.sql.MySqlLogin;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DebeziumSettingsTest {
    @ParameterizedTest
    @CsvSource({
        "'', preferred",
        "?sslMode=VERIFY_IDENTITY, verify_identity",
        "?useSSL=false, disabled",
        "?useSSL=true&requireSSL=true, required",
        "?useSSL=true&verifyServerCertificate=true, verify_ca"
    })
    void theTlsModeIsTheOneThatTheDriverWouldUse(String query, String mode) {
        assertThat(settings(query)).containsEntry("database.ssl.mode", mode);
    }

    @Test
    void keyStoresBecomePaths() {
        assertThat(settings("?trustCertificateKeyStoreUrl=file:/etc/my%20ca.p12&trustCertificateKeyStorePassword=a"
                        + "&clientCertificateKeyStoreUrl=file:///etc/me.p12&clientCertificateKeyStorePassword=b"))
                .containsEntry("database.ssl.truststore", "/etc/my ca.p12")
                .containsEntry("database.ssl.truststore.password", "a")
                .containsEntry("database.ssl.keystore", "/etc/me.p12")
                .containsEntry("database.ssl.keystore.password", "b");
    }

    @Test
    void eachRunHasAServerIdOfItsOwn() {
        assertThat(settings("").get("database.server.id"))
                .isNotEqualTo(settings("").get("database.server.id"));
    }

    private static Properties settings(String query) {
        return DebeziumSettings.of(new MySqlLogin("jdbc:mysql://127.0.0.1/forum" + query, "relay", "secret"));
    }
}
