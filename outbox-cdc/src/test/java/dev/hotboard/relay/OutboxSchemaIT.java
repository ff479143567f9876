package dev.hotboard.relay;

import static org.assertj.core.api.Assertions.assertThatNoException;

import dev.hotboard.localstack.testing.MySqlAccess;
import dev.hotboard.localstack.testing.TestServers;
import dev.hotboard.plumbing.sql.Database;
import dev.hotboard.plumbing.sql.MySqlLogin;
import org.junit.jupiter.api.Test;

class OutboxSchemaIT {
    @Test
    void neitherAFirstNorALaterStartDependsOnThePoolHavingAConnectionInTime() {
        MySqlAccess mysql = TestServers.shared().newDatabase();
        Database withoutConnections =
                Database.forRequests(new MySqlLogin(mysql.url(), mysql.user(), mysql.password()), 1);
        withoutConnections.close();

        assertThatNoException().isThrownBy(() -> {
            OutboxSchema.prepare(withoutConnections);
            OutboxSchema.prepare(withoutConnections);
        });
    }
}
