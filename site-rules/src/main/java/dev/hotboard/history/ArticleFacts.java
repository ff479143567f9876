package dev.hotboard.history;

import static java.util.Objects.requireNonNull;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.ranking.BytesIn;
import dev.hotboard.ranking.BytesOut;
import dev.hotboard.ranking.Description;
import dev.hotboard.ranking.Facts;
import dev.hotboard.ranking.Stamp;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an article's own events say about it, in whatever order they came. Of a deleted article nothing else is kept.
 *
 * @param core its creation, its text and whether it is hidden
 * @param tags those of the description that holds
 * @param creator the writer that the creation names
 * @param attributed the latest edit that names a writer
 * @param attributedTo that writer
 * @param stated the latest {@code ARTICLE_SET} or {@code ARTICLE_UNSET}, which alone gives the text, the writer and the
 *     creation time; after an unset the article is like one whose creation has not arrived
 * @param writerExcluded which no event of the article's says; see {@link #byWriterWhoIs}
 */
public record ArticleFacts(
        Facts core,
        List<String> tags,
        @Nullable String creator,
        @Nullable Stamp attributed,
        @Nullable String attributedTo,
        @Nullable Stamp stated,
        boolean writerExcluded) {
    public static final ArticleFacts UNKNOWN = of(new Facts(null, null, null, null, false, false));

    static ArticleFacts of(Facts core) {
        return new ArticleFacts(core, List.of(), null, null, null, null, false);
    }

    public @Nullable String writerId() {
        return attributedTo != null ? attributedTo : creator;
    }

    /** The article's board, provided that it is created and neither hidden nor deleted, and its writer counts. */
    public @Nullable String visibleBoard() {
        return writerExcluded ? null : core.visibleBoard();
    }

    /** The same under that status of its writer. Of an erased one's article, the text goes and the rest stays. */
    public ArticleFacts byWriterWhoIs(UserStatus status) {
        Description text = core.description();
        if (status == UserStatus.ERASED && text != null) {
            Facts blank = new Facts(
                    core.created(),
                    core.edited(),
                    new Description("", text.boardId(), null),
                    core.switched(),
                    core.hidden(),
                    false);
            return new ArticleFacts(blank, List.of(), creator, attributed, attributedTo, stated, true);
        }
        boolean excluded = status != UserStatus.COUNTED;
        return excluded == writerExcluded
                ? this
                : new ArticleFacts(core, tags, creator, attributed, attributedTo, stated, excluded);
    }

    /** Whether it is deleted or unset. Else an article that is not created may only be waiting for its creation. */
    public boolean isGone() {
        return core.deleted() || (stated != null && core.created() == null);
    }

    /** In Unix milliseconds, of an article that is created. */
    public long createdAt() {
        return requireNonNull(core.created()).at().toEpochMilli();
    }

    public ArticleFacts with(Event event) {
        Facts next = core.with(event);
        if (next.deleted()) {
            return of(next);
        }
        if (event.type().statesArticle()) {
            return Stamp.of(event).isAfter(stated) ? statedBy(event) : this;
        }
        if (stated != null && event.type().describesArticle()) {
            return this;
        }
        if (!(event.payload() instanceof Payload.Description text)) {
            return new ArticleFacts(next, tags, creator, attributed, attributedTo, stated, writerExcluded);
        }
        Stamp stamp = Stamp.of(event);
        boolean isEdit = event.type() == EventType.ARTICLE_UPDATED;
        boolean holds = stamp.equals(isEdit ? next.edited() : next.created());
        boolean attributes = isEdit && text.writerId() != null && stamp.isAfter(attributed);
        return new ArticleFacts(
                next,
                holds && (isEdit || next.edited() == null) ? text.tags() : tags,
                holds && !isEdit ? text.writerId() : creator,
                attributes ? stamp : attributed,
                attributes ? text.writerId() : attributedTo,
                null,
                writerExcluded);
    }

    private ArticleFacts statedBy(Event event) {
        if (!(event.payload() instanceof Payload.Description text)) {
            Facts absent = new Facts(null, null, null, core.switched(), core.hidden(), false);
            return new ArticleFacts(absent, List.of(), null, null, null, Stamp.of(event), false);
        }
        Facts present = new Facts(
                new Stamp(requireNonNull(text.createdAt()), event.eventId()),
                null,
                new Description(text.title(), text.boardId(), text.url()),
                core.switched(),
                core.hidden(),
                false);
        return new ArticleFacts(present, text.tags(), text.writerId(), null, null, Stamp.of(event), writerExcluded);
    }

    static ArticleFacts read(BytesIn in) {
        return new ArticleFacts(
                readCore(in),
                Formats.readTexts(in),
                in.optionalText(),
                stamp(in),
                in.optionalText(),
                stamp(in),
                in.flag());
    }

    void writeTo(BytesOut out) {
        writeCore(out, core);
        Formats.writeTexts(out, tags);
        out.optionalText(creator);
        write(out, attributed);
        out.optionalText(attributedTo);
        write(out, stated);
        out.flag(writerExcluded);
    }

    /** The first release's tallies start the same way. */
    static Facts readCore(BytesIn in) {
        return new Facts(
                stamp(in),
                stamp(in),
                in.flag() ? new Description(in.text(), in.text(), in.optionalText()) : null,
                stamp(in),
                in.flag(),
                in.flag());
    }

    static void writeCore(BytesOut out, Facts core) {
        write(out, core.created());
        write(out, core.edited());
        Description text = core.description();
        out.flag(text != null);
        if (text != null) {
            out.text(text.title()).text(text.boardId()).optionalText(text.url());
        }
        write(out, core.switched());
        out.flag(core.hidden()).flag(core.deleted());
    }

    private static void write(BytesOut out, @Nullable Stamp stamp) {
        out.flag(stamp != null);
        if (stamp != null) {
            out.number(stamp.at().toEpochMilli()).text(stamp.eventId());
        }
    }

    private static @Nullable Stamp stamp(BytesIn in) {
        return in.flag() ? new Stamp(Instant.ofEpochMilli(in.number()), in.text()) : null;
    }
}
