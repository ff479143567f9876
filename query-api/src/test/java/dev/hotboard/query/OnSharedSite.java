package dev.hotboard.query;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.ExtendWith;

/** Gives each test a query instance of its own in front of the shared site. */
@ExtendWith(SharedSite.class)
public abstract class OnSharedSite {
    protected TestSite site;
    protected QueryInstance query;

    @BeforeEach
    protected void startInstance(TestSite shared) {
        site = shared;
        query = new QueryInstance(shared);
    }

    @AfterEach
    protected void stopInstance() {
        query.close();
    }
}
