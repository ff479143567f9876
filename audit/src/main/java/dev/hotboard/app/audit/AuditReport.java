package dev.hotboard.app.audit;

import dev.hotboard.app.audit.Difference.None;
import java.io.PrintWriter;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Prints each difference as it is found, has it mended if asked to, and sums up. */
final class AuditReport {
    private final PrintWriter out;
    private final @Nullable Repair repair;
    private long differences;
    private long mendable;
    private long busy;

    AuditReport(PrintWriter out, @Nullable Repair repair) {
        this.out = out;
        this.repair = repair;
    }

    void add(Verdict verdict) {
        busy += verdict.busy() ? 1 : 0;
        for (Difference difference : verdict.differences()) {
            add("article " + verdict.recount().id() + " ", difference);
            if (repair != null) {
                repair.apply(difference.remedy(), verdict);
            }
        }
    }

    void add(String subject, Difference difference) {
        differences++;
        if (difference.remedy() instanceof None none) {
            out.println(subject + difference.detail() + " (--repair cannot mend this: " + none.reason() + ")");
        } else {
            mendable++;
            out.println(subject + difference.detail());
        }
        out.flush();
    }

    boolean isClean() {
        return differences == 0;
    }

    boolean hasCorrected() {
        return repair != null && mendable > 0;
    }

    void sumUp(long articles, Set<CountKind> uncompared) {
        out.println("Checked " + count(articles, "article") + ": "
                + (isClean() ? "no differences" : count(differences, "difference")) + ".");
        for (CountKind kind : uncompared) {
            out.println("The rules redefine " + kind.label() + ", so these were not compared with MySQL.");
        }
        if (busy > 0) {
            out.println(count(busy, "article") + " kept changing, and could be checked only to within those changes.");
        }
        if (mendable > 0) {
            out.println((hasCorrected() ? "Mended " : "--repair would mend ") + mendable + ".");
        }
        out.flush();
    }

    private static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
