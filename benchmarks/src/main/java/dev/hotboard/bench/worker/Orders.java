package dev.hotboard.bench.worker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.Map;
import java.util.stream.Stream;

/** The lines with which the benchmark starts and stops a contender in another JVM. Needs no library, so Flink uses it. */
public final class Orders {
    public static final String STOP = "stop";
    public static final String DONE = "order done";
    public static final String FOLDER = "FOLDER";
    public static final String PORT = "PORT";

    /** Returns once the contender is ready for work. */
    @FunctionalInterface
    public interface Starter {
        AutoCloseable start(Map<String, String> variables) throws Exception;
    }

    private Orders() {}

    public static String start(Map<String, String> variables) {
        return variables.entrySet().stream()
                .map(variable -> variable.getKey() + '=' + variable.getValue())
                .collect(joining("\0"));
    }

    /** Follows the orders on standard input, and ends the JVM with them or with the first failure. */
    public static void obey(Starter starter) {
        try (BufferedReader orders = new BufferedReader(new InputStreamReader(System.in, UTF_8))) {
            for (String order = orders.readLine(); order != null; order = orders.readLine()) {
                AutoCloseable contender = starter.start(Stream.of(order.split("\0"))
                        .map(variable -> variable.split("=", 2))
                        .collect(toMap(variable -> variable[0], variable -> variable[1])));
                System.out.println(DONE);
                orders.readLine();
                contender.close();
                System.out.println(DONE);
            }
            System.exit(0);
        } catch (Exception | LinkageError failure) {
            Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), failure);
            System.exit(1);
        }
    }
}
