package dev.hotboard.app.importer;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how a file is laid out. */
final class FileOptions {
    enum Dialect {
        CSV,
        MYSQL
    }

    @Option(names = "--no-header", description = "The first line is a row. Name its columns by number, from 1.")
    boolean noHeader;

    @Option(
            names = "--dialect",
            paramLabel = "NAME",
            description = "mysql for the backslashes of mysql -B and INTO OUTFILE; csv to trust every quote.")
    @Nullable
    Dialect dialect;

    @Option(
            names = "--items",
            paramLabel = "PATH",
            description = "Where the array of rows is in a JSON document, such as data.children.")
    @Nullable
    String items;

    @Option(names = "--encoding", paramLabel = "NAME", description = "The file's encoding (default: UTF-8).")
    Charset encoding = StandardCharsets.UTF_8;
}
