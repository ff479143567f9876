package dev.hotboard.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotboard.plumbing.health.StartupException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SourceFileTest {
    private static final String HEAD = "url: jdbc:postgresql://db/My-Forum\nuser: me\n";
    private static final String ARTICLES = "articles: {table: post, id: id, title: name, createdAt: at}\n";

    @TempDir
    Path directory;

    @Test
    void theSameFileMeansTheSameHoweverItIsSaved() throws IOException {
        String text = HEAD + "zone: Asia/Seoul\n" + ARTICLES
                + "signals:\n  - {signal: likes, table: vote, article: post, where: {a: 1, b: [null, x]}}\n";
        String meaning = read(text.getBytes(UTF_8)).meaning();

        assertThat(List.of(
                        ("\ufeff" + text.replace("\n", "\r\n")).getBytes(UTF_8),
                        text.getBytes(StandardCharsets.UTF_16),
                        ("# mine\n\n"
                                        + text.replace("{a: 1, b: [null, x]}", "{b: [~, 'x'], a: \"1\"}")
                                                .replace("Asia/Seoul", "asia/seoul"))
                                .getBytes(UTF_8)))
                .allSatisfy(bytes -> assertThat(read(bytes).meaning()).isEqualTo(meaning));
        assertThat(read(text.replace("a: 1", "a: {not: 1}").getBytes(UTF_8)).meaning())
                .isNotEqualTo(meaning);
    }

    @Test
    void theSlotIsNamedAfterTheDatabase() throws IOException {
        assertThat(read((HEAD + ARTICLES).getBytes(UTF_8)).slot()).isEqualTo("hotboard_my_forum");
    }

    static Stream<Arguments> wrongFiles() {
        return Stream.of(
                Arguments.of("", "there is nothing"),
                Arguments.of("url: [", "The file is not valid YAML or JSON at line 1"),
                Arguments.of(HEAD, "articles is required"),
                Arguments.of(
                        HEAD + "articles: {table: post, id: id, title: name}", "In articles: createdAt is required"),
                Arguments.of(
                        HEAD + ARTICLES.replace("createdAt", "created_at"), "\"created_at\" is not one of the options"),
                Arguments.of(
                        HEAD + ARTICLES + "signals: [{signal: Likes, table: t, article: a}]",
                        "In signals, item 1: the signal \"Likes\" must"),
                Arguments.of(
                        HEAD + ARTICLES + "signals: [{signal: a, table: t, article: a, where: {n: {above: 1}}}]",
                        "\"above\" is not one of"),
                Arguments.of(HEAD + ARTICLES + "zone: KST", "zone must be"),
                Arguments.of(HEAD + ARTICLES + "slot: \"a'b\"", "slot must be"),
                Arguments.of(HEAD + ARTICLES + "boards: {only: }", "needs a list"),
                Arguments.of(
                        "url: postgres://db/forum\nuser: me\n" + ARTICLES, "the url must be like jdbc:postgresql://"),
                Arguments.of("#".repeat(300_000), "256 KiB"));
    }

    @ParameterizedTest
    @MethodSource("wrongFiles")
    void aWrongFileIsRefusedWithItsCause(String text, String cause) {
        assertThatThrownBy(() -> read(text.getBytes(UTF_8)))
                .isInstanceOf(StartupException.class)
                .hasMessageContainingAll("forum.yaml", cause);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "url: jdbc:postgresql://db/forum?password=hunter2",
                "url: jdbc:mysql://me:hunter2@db/forum",
                "url: postgres://me:hunter2@db/forum",
                "url: jdbc:mysql://db/forum\npassword: hunter2"
            })
    void aPasswordInTheFileIsRefusedAndNotShown(String lines) {
        assertThatThrownBy(() -> read((lines + "\nuser: me\n" + ARTICLES).getBytes(UTF_8)))
                .hasMessageContaining("HOTBOARD_SOURCE_PASSWORD")
                .hasMessageNotContaining("hunter2");
    }

    private SourceFile read(byte[] bytes) throws IOException {
        return SourceFile.read(Files.write(directory.resolve("forum.yaml"), bytes));
    }
}
