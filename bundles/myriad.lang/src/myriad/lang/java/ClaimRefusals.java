package myriad.lang.java;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import myriad.engine.program.Compiler;
import myriad.engine.task.Invariant;
import myriad.lang.model.Access;
import myriad.lang.model.Annotation;
import myriad.lang.model.Assert;
import myriad.lang.model.Call;
import myriad.lang.model.Invocation;
import myriad.lang.model.Reference;
import myriad.lang.model.Update;
import myriad.lang.source.InputError;
import myriad.lang.source.Spans;
import myriad.lang.source.Wording;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;

/** Refuses claims whose proof would say less of a class than it seems to. */
record ClaimRefusals(JavaClaims claims, VariableUsage usage, ClassLayout layout) {
  void run() {
    Set<String> methods =
        ElementFilter.methodsIn(layout.main().getEnclosedElements()).stream()
            .map(Members::name)
            .filter(it -> !it.equals(Compiler.MAIN))
            .collect(Collectors.toSet());
    claims.values().forEach((name, it) -> refuseHiding(it, name, layout.globalFields(), "field"));
    claims
        .all(part -> part.getProcedures())
        .forEach(it -> refuseHiding(it, it.getName(), methods, "method"));
    refuseStartsIn(methods);
    refusePlainAccess();
  }

  private static void refuseHiding(
      EObject declaration, String name, Collection<String> members, String kind) {
    if (members.contains(name)) {
      throw new InputError(
          Spans.name(declaration),
          Wording.quoted(name) + " is a " + kind + " of the class already; give this another name");
    }
  }

  /** The claims about calls leave out the procedure that a thread starts in. */
  private void refuseStartsIn(Set<String> methods) {
    if (claims
        .all(part -> part.getProgress())
        .allMatch(it -> Spans.name(it).text().equals(Invariant.DEADLOCK_FREE))) {
      return;
    }
    claims
        .all(part -> EcoreUtil2.getAllContentsOfType(part, Invocation.class))
        .filter(
            it ->
                methods.contains(it.getName())
                    && !(it.eContainer() instanceof Call || it.eContainer() instanceof Update))
        .findFirst()
        .ifPresent(
            it -> {
              throw new InputError(
                  Spans.name(it),
                  "the claim of progress is about calls, and this is none; start the thread in a procedure that calls the method");
            });
  }

  /** Races are sought only among the steps of methods. */
  private void refusePlainAccess() {
    Map<Boolean, List<String>> plain =
        usage.classes().stream()
            .flatMap(it -> ElementFilter.fieldsIn(it.getEnclosedElements()).stream())
            .filter(this::mayRace)
            .collect(
                Collectors.partitioningBy(
                    layout::isGlobal,
                    Collectors.mapping(
                        it -> JavaNames.legal(Members.name(it)), Collectors.toList())));
    claims
        .all(part -> part.getProcedures())
        .flatMap(it -> EcoreUtil2.eAllContentsAsList(it).stream())
        .filter(
            it ->
                it instanceof Reference name && plain.get(true).contains(name.getName())
                    || it instanceof Access field && plain.get(false).contains(field.getName()))
        .filter(it -> !isClaim(it))
        .findFirst()
        .ifPresent(
            it -> {
              throw new InputError(
                  Spans.name(it),
                  "a client can use a field that is not volatile, or an array, only in assertions and ghost code; call a method");
            });
  }

  private boolean mayRace(VariableElement field) {
    return field.asType().getKind() == TypeKind.ARRAY
        || Collections.disjoint(field.getModifiers(), Set.of(Modifier.VOLATILE, Modifier.FINAL));
  }

  private static boolean isClaim(EObject part) {
    return part instanceof Assert
        || part instanceof Annotation
        || part.eContainer() != null
            && (part.eContainingFeature().getName().equals("ghost") || isClaim(part.eContainer()));
  }
}
