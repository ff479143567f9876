package dev.hotboard.history;

import dev.hotboard.ranking.BytesIn;
import dev.hotboard.ranking.BytesOut;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A run of steps as bytes. Each is written as its difference from the one before, so they should be sorted by id. */
public final class StepFormat {
    private static final int HAS_COUNT = 1;
    private static final int HAS_USER = 2;
    private static final int HAS_OWN_TIME = 4;
    private static final int HAS_KEY = 8;
    private static final int FLAG_BITS = 4;

    /** Signals are numbered: 0 for none, then the built-in ones, then the others as they first appear in the run. */
    private static final int FIRST_OWN_SIGNAL = 1 + Step.BUILT_IN_SIGNALS.size();

    /** In the place of a user's number. Negative differences move down by one to leave it free. */
    private static final long USER_IS_NO_NUMBER = -1;

    /** In the place of how many characters an id shares with the one before. */
    private static final int ID_IS_UUID = -1;

    private static final int USUAL_STEP_BYTES = 24;

    private List<String> ownSignals = List.of();
    private long lastNumber;
    private String lastText = "";
    private long lastTime;
    private long lastUser;

    /** A writer or a reader of one run. */
    public StepFormat() {}

    public static byte[] write(List<Step> steps) {
        StepFormat format = new StepFormat();
        BytesOut out = Formats.writer(USUAL_STEP_BYTES * (steps.size() + 1));
        for (Step step : steps) {
            format.write(out, step);
        }
        return out.toArray();
    }

    public static List<Step> read(byte[] bytes) {
        StepFormat format = new StepFormat();
        List<Step> steps = new ArrayList<>();
        for (BytesIn in = Formats.reader(bytes); in.hasMore(); ) {
            steps.add(format.read(in));
        }
        return steps;
    }

    public void write(BytesOut out, Step step) {
        String signal = step.signal();
        PackedId user = step.userId();
        String key = step.key();
        int flags = (step.count() != 1 ? HAS_COUNT : 0)
                | (user != null ? HAS_USER : 0)
                | (step.countsAt() != step.occurredAt() ? HAS_OWN_TIME : 0)
                | (key != null ? HAS_KEY : 0);
        int number = numberOf(signal);
        int header = (number << FLAG_BITS) | flags;
        out.number(step.id().isNumber() ? header : ~header);
        if (signal != null && number == FIRST_OWN_SIGNAL + ownSignals.size()) {
            out.text(signal);
            remember(signal);
        }
        writeId(out, step.id());
        out.number(step.occurredAt() - lastTime);
        lastTime = step.occurredAt();
        if (step.countsAt() != step.occurredAt()) {
            out.number(step.countsAt() - step.occurredAt());
        }
        if (step.count() != 1) {
            out.number(step.count());
        }
        if (user != null) {
            writeUser(out, user);
        }
        if (key != null) {
            out.text(key);
        }
    }

    public Step read(BytesIn in) {
        int signed = (int) in.number();
        int header = signed < 0 ? ~signed : signed;
        String signal = readSignal(in, header >> FLAG_BITS);
        PackedId id = readId(in, signed >= 0);
        lastTime += in.number();
        return new Step(
                id,
                lastTime,
                (header & HAS_OWN_TIME) == 0 ? lastTime : lastTime + in.number(),
                signal,
                (header & HAS_COUNT) == 0 ? 1 : in.number(),
                (header & HAS_USER) == 0 ? null : readUser(in),
                (header & HAS_KEY) == 0 ? null : in.text());
    }

    private int numberOf(@Nullable String signal) {
        if (signal == null) {
            return 0;
        }
        int builtIn = Step.BUILT_IN_SIGNALS.indexOf(signal);
        if (builtIn >= 0) {
            return 1 + builtIn;
        }
        int own = ownSignals.indexOf(signal);
        return FIRST_OWN_SIGNAL + (own >= 0 ? own : ownSignals.size());
    }

    private @Nullable String readSignal(BytesIn in, int number) {
        if (number < FIRST_OWN_SIGNAL) {
            return number == 0 ? null : Step.BUILT_IN_SIGNALS.get(number - 1);
        }
        if (number == FIRST_OWN_SIGNAL + ownSignals.size()) {
            remember(in.text());
        }
        return ownSignals.get(number - FIRST_OWN_SIGNAL);
    }

    private void remember(String signal) {
        if (ownSignals.isEmpty()) {
            ownSignals = new ArrayList<>();
        }
        ownSignals.add(signal);
    }

    private void writeUser(BytesOut out, PackedId user) {
        if (!user.isNumber()) {
            user.writeTo(out.number(USER_IS_NO_NUMBER));
            return;
        }
        long difference = user.number() - lastUser;
        out.number(difference < 0 ? difference - 1 : difference);
        lastUser = user.number();
    }

    private PackedId readUser(BytesIn in) {
        long written = in.number();
        if (written == USER_IS_NO_NUMBER) {
            return PackedId.read(in);
        }
        lastUser += written < 0 ? written + 1 : written;
        return PackedId.of(lastUser);
    }

    private void writeId(BytesOut out, PackedId id) {
        if (id.isNumber()) {
            out.number(id.number() - lastNumber);
            lastNumber = id.number();
            return;
        }
        String text = id.text();
        if (text == null) {
            out.number(ID_IS_UUID).fixed(id.number()).fixed(id.rest());
            return;
        }
        int shared = 0;
        int most = Math.min(text.length(), lastText.length());
        while (shared < most
                && text.charAt(shared) == lastText.charAt(shared)
                && !Character.isSurrogate(text.charAt(shared))) {
            shared++;
        }
        out.number(shared).text(text.substring(shared));
        lastText = text;
    }

    private PackedId readId(BytesIn in, boolean isNumber) {
        if (isNumber) {
            lastNumber += in.number();
            return PackedId.of(lastNumber);
        }
        int shared = (int) in.number();
        if (shared == ID_IS_UUID) {
            return new PackedId(in.fixed(), in.fixed(), null);
        }
        lastText = lastText.substring(0, shared).concat(in.text());
        return new PackedId(0, 0, lastText);
    }
}
