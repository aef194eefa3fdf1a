package dev.varve.engine.run;

import dev.varve.engine.artifact.NodeResult;
import dev.varve.engine.event.Threads;
import dev.varve.engine.invocation.Failures;
import dev.varve.project.graph.RunQueue;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Works through a queue on several threads. A thread is started only when there is a node for it. */
final class Scheduler {
    /** What to do with each node. Both run on a worker thread and report every fault in their result. */
    interface Steps {
        NodeResult run(String id);

        NodeResult skip(String id, String failedUpstream);

        /** Called once a result is recorded, before anything that waited for it starts. */
        boolean stopsRun(NodeResult result);
    }

    private static final long PATIENCE_MILLIS = 2000;

    private final RunQueue queue;
    private final int threads;
    private final Steps steps;
    private final Runnable cancelRunning;
    private final List<NodeResult> results = new ArrayList<>();
    private final List<Thread> workers = new ArrayList<>();
    private int busy;
    private int exited;
    private boolean stopped;
    private @Nullable Throwable crash;

    /** A node that is ready, and the failure upstream that rules it out, if any. */
    private record Job(String id, @Nullable String blockedBy) {}

    Scheduler(RunQueue queue, int threads, Steps steps, Runnable cancelRunning) {
        this.queue = queue;
        this.threads = threads;
        this.steps = steps;
        this.cancelRunning = cancelRunning;
    }

    /** The results in the order in which they came. After a stop, nodes that were not started have none. */
    List<NodeResult> run() {
        startWorker();
        while (!awaitWorkers()) {
            // Something has outlasted the stop: a template that is busy, or a statement that began just after it.
            cancelRunning.run();
            workers.forEach(Thread::interrupt);
        }
        if (crash != null) {
            throw Failures.describe(crash).toException(crash);
        }
        return results;
    }

    /** Starts no more nodes and cancels those that are running. */
    void stop() {
        synchronized (this) {
            if (stopped) {
                return;
            }
            stopped = true;
            notifyAll();
        }
        cancelRunning.run();
    }

    private synchronized void startWorker() {
        workers.add(Threads.start("Thread-" + (workers.size() + 1) + " (worker)", this::work));
    }

    /** Whether all have exited. It gives up only once the run is stopped, and after a while. */
    private synchronized boolean awaitWorkers() {
        while (exited < workers.size() && !stopped) {
            await(0);
        }
        long deadline = System.nanoTime() / 1_000_000 + PATIENCE_MILLIS;
        for (long left = PATIENCE_MILLIS;
                exited < workers.size() && left > 0;
                left = deadline - System.nanoTime() / 1_000_000) {
            await(left);
        }
        return exited == workers.size();
    }

    private void work() {
        Throwable fault = null;
        try {
            for (Job job = take(); job != null; job = take()) {
                NodeResult result = job.blockedBy == null ? steps.run(job.id) : steps.skip(job.id, job.blockedBy);
                if (steps.stopsRun(result)) {
                    stop();
                }
                finish(job, result);
            }
        } catch (RuntimeException | Error e) {
            fault = e;
            stop();
        } finally {
            exit(fault);
        }
    }

    private synchronized @Nullable Job take() {
        while (!stopped) {
            Optional<String> ready = queue.poll();
            if (ready.isPresent()) {
                busy++;
                if (busy == workers.size() && busy < threads) {
                    startWorker();
                }
                notifyAll();
                return new Job(ready.get(), queue.blockedBy(ready.get()).orElse(null));
            }
            if (queue.isFinished()) {
                break;
            }
            await(0);
        }
        return null;
    }

    private synchronized void finish(Job job, NodeResult result) {
        busy--;
        results.add(result);
        queue.finish(job.id, result.stopsDependents());
    }

    private synchronized void exit(@Nullable Throwable fault) {
        if (crash == null) {
            crash = fault;
        }
        exited++;
        notifyAll();
    }

    @SuppressWarnings("WaitNotInLoop") // Its callers loop.
    private void await(long millis) {
        try {
            wait(millis);
        } catch (InterruptedException e) {
            // Runs are stopped through their Cancellation, so whoever interrupts one of these threads wants it gone.
            stopped = true;
        }
    }
}
