package dev.hotboard.app.audit;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;

/** Prints each difference as it is found, and sums up. */
final class AuditReport {
    private final PrintWriter out;
    private final boolean repairs;
    private final List<String> remarks = new ArrayList<>();
    private long differences;
    private long mendable;
    private long busy;

    AuditReport(PrintWriter out, boolean repairs) {
        this.out = out;
        this.repairs = repairs;
    }

    void add(String subject, Difference difference) {
        differences++;
        if (difference.remedy() instanceof Difference.None none) {
            out.println(subject + difference.detail() + " (--repair cannot mend this: " + none.reason() + ")");
        } else {
            mendable++;
            out.println(subject + difference.detail());
        }
        out.flush();
    }

    void addBusy() {
        busy++;
    }

    /** A line for the summary. */
    void remark(String line) {
        remarks.add(line);
    }

    boolean isClean() {
        return differences == 0;
    }

    boolean hasCorrections() {
        return repairs && mendable > 0;
    }

    void sumUp(long articles) {
        out.println("Checked " + count(articles, "article") + ": "
                + (isClean() ? "no differences" : count(differences, "difference")) + ".");
        remarks.forEach(out::println);
        if (busy > 0) {
            out.println(count(busy, "article") + " kept changing, and could be checked only to within those changes.");
        }
        if (mendable > 0) {
            out.println((repairs ? "Mended " : "--repair would mend ") + mendable + ".");
        }
        out.flush();
    }

    static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
