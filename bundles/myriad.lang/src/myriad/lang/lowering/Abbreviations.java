package myriad.lang.lowering;

import static myriad.lang.source.Wording.quoted;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import myriad.lang.builtin.Constants;
import myriad.lang.builtin.Generator;
import myriad.lang.builtin.OperatorTable;
import myriad.lang.model.AbbreviationDefinition;
import myriad.lang.model.Document;
import myriad.lang.model.Reference;
import myriad.lang.scope.Abbreviation;
import myriad.lang.scope.ClaimScope;
import myriad.lang.scope.Symbols;
import myriad.lang.scope.VariableSymbol;
import myriad.lang.source.InputError;
import myriad.lang.source.Reporter;
import myriad.lang.source.Spans;
import myriad.logic.Term;
import myriad.logic.Variable;
import org.eclipse.xtext.EcoreUtil2;

/** Lowers the {@code define} abbreviations, in dependency order. */
final class Abbreviations {
  private static final Set<String> SPECIAL_FORMS = Set.of("calling", "remaining", "children");
  private static final int MOST_NESTED = 100;

  private final Symbols symbols;
  private final Reporter reporter;
  private final Map<String, AbbreviationDefinition> byName = new HashMap<>();
  private final Set<AbbreviationDefinition> done = new HashSet<>();
  private final Set<String> begun = new HashSet<>();

  Abbreviations(Symbols symbols, Reporter reporter) {
    this.symbols = symbols;
    this.reporter = reporter;
  }

  void lower(List<Document> documents) {
    List<AbbreviationDefinition> all = new ArrayList<>();
    documents.forEach(document -> all.addAll(document.getAbbreviations()));
    all.forEach(written -> byName.putIfAbsent(written.getName(), written));
    for (AbbreviationDefinition written : all) {
      if (done.add(written)) {
        reporter.attempt(() -> define(written));
      }
    }
  }

  private Abbreviation define(AbbreviationDefinition written) {
    String name = written.getName();
    begun.add(name);
    try {
      for (Reference use : uses(written)) {
        defineFirst(use, written);
      }
    } finally {
      begun.remove(name);
    }
    if (isTaken(name)) {
      throw new InputError(
          Spans.name(written),
          quoted(name) + " means something already; give the abbreviation another name");
    }
    return symbols.abbreviations().define(name, Spans.name(written), meaning(written));
  }

  private void defineFirst(Reference use, AbbreviationDefinition user) {
    String name = use.getName();
    AbbreviationDefinition used = byName.get(name);
    if (used == null
        || use.getProcedure() != null
        || isTaken(name)
        || user.getVariables().stream().anyMatch(parameter -> name.equals(parameter.getName()))) {
      return;
    }
    if (begun.contains(name)) {
      throw new InputError(Spans.name(use), quoted(name) + " is defined in terms of itself");
    }
    if (begun.size() > MOST_NESTED) {
      throw new InputError(use, "abbreviations nest more than " + MOST_NESTED + " deep");
    }
    if (done.add(used)) {
      define(used);
    }
  }

  private boolean isTaken(String name) {
    return SPECIAL_FORMS.contains(name)
        || Constants.named(name).isPresent()
        || !OperatorTable.named(name).isEmpty()
        || Generator.named(name).isPresent()
        || symbols.types().ofConstant(name).isPresent()
        || symbols.globals().find(name).isPresent()
        || !symbols.localsNamed(name).isEmpty();
  }

  private Abbreviation meaning(AbbreviationDefinition written) {
    ClaimScope scope = new ClaimScope(symbols, written.getVariables(), false, reporter);
    List<Variable> parameters = new ArrayList<>();
    for (VariableSymbol parameter : scope.variables()) {
      Variable variable = parameter.variable();
      if (variable.range().isPresent() && !variable.range().get().isEnumeration()) {
        reporter.error(parameter.span(), "this parameter cannot have bounds; make it an 'int'");
      }
      parameters.add(variable);
    }
    Term body = new Expressions(scope).term(written.getBody());
    if (scope.unindexed().isPresent()) {
      throw new InputError(
          scope.unindexed().get(), "in an abbreviation, this needs a thread in parentheses");
    }
    boolean isForClaims = uses(written).stream().anyMatch(use -> isForClaims(use, scope));
    return new Abbreviation(
        parameters,
        body,
        new Enumerations(scope).of(written.getBody(), body),
        isForClaims,
        Locks.isOperation(written.getBody(), scope));
  }

  private static boolean isForClaims(Reference use, ClaimScope scope) {
    return use.isApplied() && (use.getName().equals("calling") || scope.isRemaining(use))
        || scope.abbreviation(use).filter(Abbreviation::isForClaims).isPresent();
  }

  private static List<Reference> uses(AbbreviationDefinition written) {
    return EcoreUtil2.getAllContentsOfType(written, Reference.class);
  }
}
