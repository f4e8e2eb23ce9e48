package myriad.engine.invariance;

import java.util.function.Consumer;
import myriad.engine.result.Failure;
import myriad.engine.task.Plan;
import myriad.engine.work.Workers;

/** What all rounds of one run share. */
record InductionContext(
    Claims claims,
    Plan plan,
    Workers workers,
    ProofCache cache,
    ConditionStatistics statistics,
    ConditionLog log,
    ProgressCounter progress,
    Consumer<Failure> onFailure) {}
