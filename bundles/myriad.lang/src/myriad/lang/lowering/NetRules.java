package myriad.lang.lowering;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import myriad.engine.program.NetProgram;
import myriad.engine.program.Program;
import myriad.engine.system.Clause;
import myriad.engine.system.Span;
import myriad.lang.model.AbbreviationDefinition;
import myriad.lang.model.Await;
import myriad.lang.model.Declaration;
import myriad.lang.model.Document;
import myriad.lang.model.Expression;
import myriad.lang.model.Include;
import myriad.lang.model.Instruction;
import myriad.lang.model.InvariantDefinition;
import myriad.lang.model.NetRule;
import myriad.lang.model.Update;
import myriad.lang.scope.Namespace;
import myriad.lang.scope.ProgramScope;
import myriad.lang.scope.Symbols;
import myriad.lang.source.InputError;
import myriad.lang.source.Reporter;
import myriad.lang.source.Spans;
import myriad.lang.source.Wording;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;
import org.eclipse.emf.ecore.EObject;

/** Lowers a parsed net to the engine's. The result is valid only if no error is reported. */
final class NetRules {
  private final Document document;
  private final Code code;
  private final Reporter reporter;

  NetRules(Document document, Symbols symbols, Reporter reporter) {
    this.document = document;
    this.reporter = reporter;
    code =
        new Code(
            symbols, new Expressions(new ProgramScope(symbols, Optional.empty(), reporter)), false);
  }

  /** Takes the places and the assumptions from the same file, lowered as a program. */
  NetProgram lower(Program declared) {
    refuseProgram();
    if (!declared.records().isEmpty()) {
      reporter.error(declared.span(), "a net has no records");
    }
    List<Clause> initial = new ArrayList<>(declared.assumptions());
    for (Program.Declaration place : declared.globals()) {
      place
          .initialiser()
          .ifPresent(
              value ->
                  initial.add(
                      new Clause(
                          Terms.equal(
                              Terms.own(place.variable()), total(value.value(), place.span())),
                          place.span())));
    }
    Namespace<NetProgram.Rule> rules = new Namespace<>("rule", reporter);
    for (NetRule rule : document.getNetRules()) {
      reporter.attempt(() -> rules.define(rule.getName(), Spans.name(rule), rule(rule)));
    }
    List<Variable> places = declared.globals().stream().map(Program.Declaration::variable).toList();
    return new NetProgram(declared.span(), places, initial, List.copyOf(rules.values()));
  }

  private void refuseProgram() {
    for (EObject part : document.eContents()) {
      boolean belongs =
          part instanceof Declaration global
              ? "place".equals(global.getSort().getName())
              : part instanceof NetRule
                  || part instanceof Expression
                  || part instanceof InvariantDefinition
                  || part instanceof AbbreviationDefinition
                  || part instanceof Include;
      if (!belongs) {
        reporter.error(
            Spans.firstToken(part),
            "a net has only places, rules, assumptions, abbreviations and invariants");
      }
    }
  }

  private NetProgram.Rule rule(NetRule rule) {
    reporter.recorder().entered(rule, code.expressions());
    List<Term> guards = new ArrayList<>();
    Map<Variable, Term> updates = new LinkedHashMap<>();
    for (Instruction part : rule.getBody().getInstructions()) {
      if (part instanceof Await await) {
        guards.add(Programs.ofNoThread(code.expressions().clause(await.getCondition())).formula());
      } else if (part instanceof Update update
          && update.getValue() != null
          && code.place(update.getTarget()) instanceof Term.Named place
          && place.sort() == Sort.INT) {
        Term value = total(code.expressions().term(update.getValue(), Sort.INT), Spans.of(update));
        if (updates.put(place.variable(), value) != null) {
          throw new InputError(
              update, "this rule already updates " + Wording.quoted(place.variable().name()));
        }
      } else {
        throw new InputError(part, "a rule has only 'await' and assignments to places");
      }
    }
    return new NetProgram.Rule(Spans.name(rule), guards, updates);
  }

  /** A net has no faults, so each of its terms must be total. */
  private Term total(Term value, Span span) {
    if (Terms.mayBeUndefined(value) || Terms.variables(value).contains(Variable.ME)) {
      reporter.error(span, "the tokens of a place come from numbers, places, '+', '-' and '*'");
    }
    return value;
  }
}
