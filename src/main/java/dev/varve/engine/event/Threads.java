package dev.varve.engine.event;

/** Makes the threads that render templates, and names them as logs and artifacts show them. */
public final class Threads {
    public static final String MAIN = "MainThread";

    /** Recursive macros go deep. A stack takes memory only as far as it is used. */
    private static final long STACK_BYTES = 256L << 20;

    private Threads() {}

    public static Thread start(String name, Runnable work) {
        Thread thread = new Thread(null, work, name, STACK_BYTES);
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    public static String currentName() {
        return Thread.currentThread().getName();
    }
}
