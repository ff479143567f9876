package dev.hotboard.query.article;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.plumbing.http.Json;
import dev.hotboard.plumbing.http.LargeAnswer;
import dev.hotboard.schema.Article;
import java.io.IOException;
import java.io.OutputStream;

/** Writes a page as JSON, part by part. */
final class PageWriter implements LargeAnswer.Parts {
    private final ArticlePage page;
    private boolean begun;
    private boolean wroteAnArticle;

    PageWriter(ArticlePage page) {
        this.page = page;
    }

    @Override
    public boolean writeNext(OutputStream out) throws IOException {
        if (!begun) {
            begun = true;
            out.write("{\"articles\":[".getBytes(UTF_8));
        }
        for (Article article : page.articles().nextPart()) {
            if (wroteAnArticle) {
                out.write(',');
            }
            out.write(Json.bytes(article));
            wroteAnArticle = true;
        }
        if (page.articles().hasMore()) {
            return true;
        }
        out.write(("],\"" + page.field() + "\":" + Json.MAPPER.writeValueAsString(page.value()) + "}").getBytes(UTF_8));
        return false;
    }
}
