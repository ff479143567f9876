package dev.hotboard.localstack;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A {@code mysqld} of MySQL 8.4 or later, and its command lines. */
record MySqlProgram(Path executable) {
    private static final Pattern VERSION = Pattern.compile(" Ver (\\d{1,4})\\.(\\d{1,4})\\.");

    static MySqlProgram locate(Programs programs) {
        return new MySqlProgram(programs.locate(
                CondaPackage.MYSQL,
                found -> Programs.versionOf(found).filter(MySqlProgram::suits).isPresent()));
    }

    /** MariaDB installs a {@code mysqld} too, with higher version numbers and another binlog format. */
    static boolean suits(String versionLine) {
        Matcher version = VERSION.matcher(versionLine);
        if (versionLine.contains("MariaDB") || !version.find()) {
            return false;
        }
        int major = Integer.parseInt(version.group(1));
        return major > 8 || (major == 8 && Integer.parseInt(version.group(2)) >= 4);
    }

    List<String> initialize(Path data) {
        List<String> command = common(data);
        command.add("--initialize-insecure");
        return command;
    }

    List<String> serve(Path data, int port, Path initFile, Durability durability) {
        List<String> command = common(data);
        command.addAll(List.of(
                "--init-file=" + initFile,
                "--bind-address=" + Server.HOST,
                "--port=" + port,
                // Relative to the data directory: an absolute path may exceed a socket's 107 bytes.
                "--socket=mysql.sock",
                "--pid-file=mysql.pid",
                "--loose-mysqlx=OFF",
                "--skip-name-resolve",
                "--secure-file-priv=NULL",
                "--default-time-zone=+00:00",
                "--max-connections=500",
                // On a few cores, handing each commit to the log's own threads costs more than it saves.
                "--innodb-log-writer-threads=OFF",
                "--server-id=1",
                "--log-bin=binlog",
                "--binlog-expire-logs-seconds=3600",
                "--max-binlog-size=64M"));
        if (durability == Durability.RELAXED) {
            command.addAll(
                    List.of("--sync-binlog=0", "--innodb-flush-log-at-trx-commit=2", "--innodb-doublewrite=OFF"));
        }
        return command;
    }

    // Row-format binlogs and a sync at each commit are MySQL's defaults, and --no-defaults keeps any my.cnf away.
    private List<String> common(Path data) {
        List<String> command = new ArrayList<>(List.of(
                executable.toString(),
                "--no-defaults",
                "--datadir=" + data,
                "--character-set-server=utf8mb4",
                "--collation-server=utf8mb4_0900_ai_ci",
                "--performance-schema=OFF",
                "--innodb-buffer-pool-size=128M",
                "--innodb-log-buffer-size=8M",
                "--innodb-redo-log-capacity=64M",
                // Kernel slots for asynchronous I/O run out when several servers share a machine.
                "--innodb-use-native-aio=OFF"));
        if ("root".equals(System.getProperty("user.name"))) {
            command.add("--user=root");
        }
        return command;
    }
}
