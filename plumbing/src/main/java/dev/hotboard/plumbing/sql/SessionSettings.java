package dev.hotboard.plumbing.sql;

import com.mysql.cj.conf.ConnectionUrl;
import com.mysql.cj.exceptions.CJException;
import dev.hotboard.plumbing.health.StartupException;
import java.util.Properties;

/** The driver's options that make every session alike, whatever the server's defaults and the URL say. */
final class SessionSettings {
    private static final String VARIABLES = String.join(
            ",",
            "sql_mode='ONLY_FULL_GROUP_BY,STRICT_TRANS_TABLES,NO_ENGINE_SUBSTITUTION'",
            "sql_auto_is_null=0",
            "sql_big_selects=1",
            "sql_safe_updates=0",
            "sql_select_limit=18446744073709551615");

    private SessionSettings() {}

    static Properties of(MySqlLogin login) {
        Properties options = new Properties();
        if (login.isPostgres()) {
            options.setProperty("ApplicationName", "hotboard");
            // An error's detail would repeat the row, which is users' text.
            options.setProperty("logServerErrorDetail", "false");
            return options;
        }
        String fromUrl = variablesIn(login.url());
        // Not a statement after connecting: the driver escapes text by the mode that it found while it connected.
        options.setProperty("sessionVariables", fromUrl.isBlank() ? VARIABLES : fromUrl + "," + VARIABLES);
        options.setProperty("characterEncoding", "UTF-8");
        options.setProperty("characterSetResults", "UTF-8");
        options.setProperty("connectionCollation", "utf8mb4_0900_ai_ci");
        return options;
    }

    private static String variablesIn(String url) {
        try {
            return ConnectionUrl.getConnectionUrlInstance(url, new Properties())
                    .getOriginalProperties()
                    .getOrDefault("sessionVariables", "");
        } catch (CJException | IllegalArgumentException malformed) {
            throw new StartupException(
                    "HOTBOARD_MYSQL_URL must be a JDBC URL such as jdbc:mysql://host:3306/database.", malformed);
        }
    }
}
