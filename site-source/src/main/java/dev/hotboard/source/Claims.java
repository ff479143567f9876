package dev.hotboard.source;

import dev.hotboard.ranking.BytesIn;
import dev.hotboard.ranking.BytesOut;
import java.util.ArrayList;
import java.util.List;

/** The stored form of claims. */
public final class Claims {
    private static final byte VERSION = 1;
    private static final int ARTICLE = 0;
    private static final int TAG = 1;
    private static final int SIGNAL = 2;
    private static final int FAULT = 3;

    private Claims() {}

    public static byte[] write(List<Claim> claims) {
        return write(claims, new BytesOut(VERSION, 96)).toArray();
    }

    public static List<Claim> read(byte[] bytes) {
        return read(new BytesIn(VERSION, bytes));
    }

    static BytesOut write(List<Claim> claims, BytesOut out) {
        for (Claim claim : claims) {
            if (claim instanceof Claim.Article article) {
                out.number(ARTICLE).text(article.id()).text(article.title()).text(article.board());
                out.optionalText(article.writer()).optionalText(article.url()).number(article.time());
            } else if (claim instanceof Claim.Tag tag) {
                out.number(TAG).text(tag.article()).text(tag.tag());
            } else if (claim instanceof Claim.Signal signal) {
                out.number(SIGNAL).text(signal.article()).text(signal.name()).number(signal.ordinal());
                out.optionalText(signal.user()).number(signal.count()).number(signal.time());
            } else if (claim instanceof Claim.Fault fault) {
                out.number(FAULT).text(fault.cause());
            }
        }
        return out;
    }

    /** Reads to the end. */
    static List<Claim> read(BytesIn in) {
        List<Claim> claims = new ArrayList<>(2);
        while (in.hasMore()) {
            claims.add(
                    switch ((int) in.number()) {
                        case ARTICLE ->
                            new Claim.Article(
                                    in.text(), in.text(), in.text(), in.optionalText(), in.optionalText(), in.number());
                        case TAG -> new Claim.Tag(in.text(), in.text());
                        case SIGNAL ->
                            new Claim.Signal(
                                    in.text(),
                                    in.text(),
                                    (int) in.number(),
                                    in.optionalText(),
                                    in.number(),
                                    in.number());
                        default -> new Claim.Fault(in.text());
                    });
        }
        return claims;
    }
}
