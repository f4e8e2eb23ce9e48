package myriad.smt.solver;

import com.microsoft.z3.Native;
import com.microsoft.z3.enumerations.Z3_lbool;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import myriad.smt.formula.Expr;

/** An incremental Z3 solver. */
final class Solver implements BackgroundAxioms.Assertions, AutoCloseable {
  /** What a check can say. */
  enum Answer {
    UNSATISFIABLE("unsat"),
    SATISFIABLE("sat"),
    /** There is nothing left to instantiate, or the arithmetic is beyond Z3. */
    INCOMPLETE("unknown"),
    OUT_OF_RESOURCES("unknown");

    private final String status;

    Answer(String status) {
      this.status = status;
    }
  }

  private final Z3 z3;
  private final long context;
  private final long solver;
  private final long parameters;
  private final Map<String, Object> options = new LinkedHashMap<>();

  Solver(Z3 z3) {
    this.z3 = z3;
    this.context = z3.context();
    this.solver = Native.mkSimpleSolver(context);
    Native.solverIncRef(context, solver);
    this.parameters = Native.mkParams(context);
    Native.paramsIncRef(context, parameters);
    set("auto_config", false);
    // Z3 would otherwise take over the signal that ends the JVM.
    Native.paramsSetBool(context, parameters, Native.mkStringSymbol(context, "ctrl_c"), false);
  }

  void set(String name, boolean value) {
    options.put(name, value);
    Native.paramsSetBool(context, parameters, Native.mkStringSymbol(context, name), value);
  }

  void set(String name, int value) {
    options.put(name, value);
    Native.paramsSetUint(context, parameters, Native.mkStringSymbol(context, name), value);
  }

  void timeout(Duration limit) {
    set("timeout", (int) Math.max(1, Math.min(limit.toMillis(), Integer.MAX_VALUE)));
  }

  /** Puts the settings into effect. */
  void configure() {
    Native.solverSetParams(context, solver, parameters);
  }

  @Override
  public void add(Expr formula) {
    if (!formula.isClosed()) {
      throw new IllegalArgumentException("an assertion has a free variable");
    }
    Native.solverAssert(context, solver, z3.translator().translate(formula));
  }

  @Override
  public void addDistinct(List<Expr> values) {
    Native.solverAssert(context, solver, z3.translator().distinct(values));
  }

  void push() {
    Native.solverPush(context, solver);
  }

  void pop() {
    Native.solverPop(context, solver, 1);
  }

  Answer check(List<Expr> assumptions) {
    long[] literals = z3.translator().translate(assumptions);
    Optional<String> script = z3.keepsLog() ? Optional.of(script(literals)) : Optional.empty();
    Answer answer = answer(z3.check(solver, literals));
    script.ifPresent(text -> z3.log(answer.status, text));
    return answer;
  }

  /** The query as SMT-LIB. Its assumptions are asserted for a moment, so that Z3 declares them. */
  private String script(long[] assumptions) {
    StringBuilder script = new StringBuilder();
    options.forEach((name, value) -> script.append("(set-option :%s %s)\n".formatted(name, value)));
    push();
    for (long literal : assumptions) {
      Native.solverAssert(context, solver, literal);
    }
    // With a scope open, Z3's program uses the same incremental solver.
    script.append("(push 1)\n").append(Native.solverToString(context, solver));
    pop();
    return script.append("(check-sat)\n").toString();
  }

  private Answer answer(int answer) {
    if (answer == Z3_lbool.Z3_L_FALSE.toInt()) {
      return Answer.UNSATISFIABLE;
    }
    if (answer == Z3_lbool.Z3_L_TRUE.toInt()) {
      return Answer.SATISFIABLE;
    }
    return Native.solverGetReasonUnknown(context, solver).contains("incomplete")
        ? Answer.INCOMPLETE
        : Answer.OUT_OF_RESOURCES;
  }

  /** The unsat core of the last check. */
  List<Expr> core(List<Expr> assumptions) {
    long core = Native.solverGetUnsatCore(context, solver);
    Native.astVectorIncRef(context, core);
    List<Expr> needed = new ArrayList<>();
    long[] literals = z3.translator().translate(assumptions);
    for (int i = Native.astVectorSize(context, core) - 1; i >= 0; i--) {
      long literal = Native.astVectorGet(context, core, i);
      int place = 0;
      while (literals[place] != literal) {
        place++;
      }
      needed.add(assumptions.get(place));
    }
    Native.astVectorDecRef(context, core);
    return needed;
  }

  /** The model of the last check. */
  Valuation valuation() {
    return new Valuation(z3, Native.solverGetModel(context, solver));
  }

  @Override
  public void close() {
    Native.paramsDecRef(context, parameters);
    Native.solverDecRef(context, solver);
  }
}
