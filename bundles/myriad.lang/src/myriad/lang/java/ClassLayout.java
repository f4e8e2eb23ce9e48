package myriad.lang.java;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import myriad.engine.system.Span;
import myriad.lang.source.Wording;

/**
 * Where the classes and the fields of a file lie in the program. Each gets its place when it is
 * first used.
 */
final class ClassLayout {
  private static final String ATOMIC = "java.util.concurrent.atomic.Atomic";
  private static final String LOCKS = "java.util.concurrent.locks.";
  private static final Set<String> BOXES = Set.of("java.lang.Integer", "java.lang.Long");
  private static final Set<String> ELEMENTS =
      Set.of(
          "java.lang.Object",
          "java.lang.Comparable",
          "java.lang.Integer",
          "java.lang.Long",
          "java.lang.String");
  private static final Map<String, JavaValue.Kind> EMBEDDED =
      Map.ofEntries(
          Map.entry(ATOMIC + "Reference", JavaValue.Kind.ATOMIC),
          Map.entry(ATOMIC + "Integer", JavaValue.Kind.ATOMIC),
          Map.entry(ATOMIC + "Long", JavaValue.Kind.ATOMIC),
          Map.entry(ATOMIC + "Boolean", JavaValue.Kind.ATOMIC),
          Map.entry(ATOMIC + "MarkableReference", JavaValue.Kind.PAIR),
          Map.entry(ATOMIC + "StampedReference", JavaValue.Kind.PAIR),
          Map.entry(ATOMIC + "ReferenceArray", JavaValue.Kind.ATOMIC_ARRAY),
          Map.entry(ATOMIC + "IntegerArray", JavaValue.Kind.ATOMIC_ARRAY),
          Map.entry(ATOMIC + "LongArray", JavaValue.Kind.ATOMIC_ARRAY),
          Map.entry(LOCKS + "Lock", JavaValue.Kind.LOCK),
          Map.entry(LOCKS + "ReentrantLock", JavaValue.Kind.LOCK),
          Map.entry(LOCKS + "Condition", JavaValue.Kind.CONDITION),
          Map.entry("java.lang.ThreadLocal", JavaValue.Kind.THREAD_LOCAL));

  /**
   * A class was taken for a {@link JavaValue.Tuple}, and the translation has to start again with a
   * record for it.
   */
  static final class NeedsRecord extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private final transient TypeElement type;

    NeedsRecord(TypeElement type) {
      super(null, null, false, false);
      this.type = type;
    }

    TypeElement type() {
      return type;
    }
  }

  /** The variables of a field. It has one, unless it holds an embedded object. */
  record Storage(Optional<JavaValue.Kind> kind, List<JavaTerm.Variable> variables) {}

  private record MonitorOf(TypeElement type, boolean isStatic) {}

  private final Unit unit;
  private final VariableUsage usage;
  private final TypeElement main;
  private final Set<TypeElement> needRecords;
  private final List<String> globalFields;
  private final JavaNames names;
  private final Keys keys = new Keys();
  private final Map<TypeElement, JavaType.Named> types = new LinkedHashMap<>();
  private final Map<Element, JavaTerm> constants = new LinkedHashMap<>();
  private final Map<TypeElement, List<JavaTerm.Variable>> fields = new HashMap<>();
  private final Map<Object, Storage> storage = new HashMap<>();
  private final List<JavaTerm.Variable> globals = new ArrayList<>();

  /** The names are those that the claims have declared. */
  ClassLayout(
      Unit unit,
      VariableUsage usage,
      TypeElement main,
      Set<TypeElement> needRecords,
      Collection<String> taken) {
    this.unit = unit;
    this.usage = usage;
    this.main = main;
    this.needRecords = needRecords;
    this.globalFields =
        usage.classes().stream()
            .flatMap(it -> ElementFilter.fieldsIn(it.getEnclosedElements()).stream())
            .filter(it -> it.getKind() == ElementKind.FIELD && isGlobal(it))
            .map(Members::name)
            .toList();
    this.names = new JavaNames(taken, globalFields);
  }

  TypeElement main() {
    return main;
  }

  Collection<JavaType.Named> types() {
    return types.values();
  }

  /** The names of the fields that become globals when they are used. */
  List<String> globalFields() {
    return globalFields;
  }

  List<JavaTerm.Variable> globals() {
    return globals;
  }

  Keys keys() {
    return keys;
  }

  JavaNames names() {
    return names;
  }

  List<JavaTerm.Variable> fieldsOf(JavaType.Named type) {
    return fields.get(type.declaration());
  }

  /** The values of an enum, null first. */
  List<String> constantsOf(JavaType.Named type) {
    return Stream.concat(
            Stream.of(type.none()),
            constants.values().stream()
                .filter(it -> it.type().equals(type))
                .map(it -> ((JavaTerm.Literal) it).spelling()))
        .toList();
  }

  JavaTerm constant(VariableElement constant, Span place) {
    type(constant.asType(), place);
    return constants.get(constant);
  }

  Optional<JavaValue.Kind> embedded(TypeMirror type) {
    return type.getKind() == TypeKind.ARRAY
        ? Optional.of(JavaValue.Kind.ARRAY)
        : Optional.ofNullable(EMBEDDED.get(unit.nameOf(type)));
  }

  /** Whether a type is that of some elements, but not of all. */
  boolean isNarrowElement(TypeMirror type) {
    return ELEMENTS.contains(unit.nameOf(type)) && !unit.nameOf(type).equals("java.lang.Object");
  }

  /** Whether the program could have a use for a field of a type. */
  boolean knows(TypeMirror type) {
    String name = unit.nameOf(type);
    return !(type instanceof DeclaredType declared)
        || unit.declares(declared.asElement())
        || ELEMENTS.contains(name)
        || name.startsWith("java.util.concurrent.")
        || name.startsWith("java.lang.");
  }

  /** The class, if its objects are kept as their fields. */
  Optional<TypeElement> tuple(TypeMirror type) {
    return Optional.ofNullable(
            type instanceof DeclaredType declared ? (TypeElement) declared.asElement() : null)
        .filter(
            it ->
                unit.declares(it)
                    && it.getKind() != ElementKind.ENUM
                    && it.getKind().isClass()
                    && !it.equals(main)
                    && !needRecords.contains(it))
        .filter(
            it ->
                !Members.instanceFields(it).isEmpty()
                    && Members.instanceFields(it).stream()
                        .allMatch(
                            field ->
                                !usage.changes(field)
                                    && embedded(field.asType()).isEmpty()
                                    && !isMonitor(field)));
  }

  /** The sort for a variable of a Java type. */
  JavaType type(TypeMirror type, Span place) {
    return switch (type.getKind()) {
      case BOOLEAN -> JavaType.Plain.BOOL;
      case INT, LONG -> keys.variable(type.getKind() == TypeKind.LONG, place);
      case TYPEVAR, WILDCARD, INTERSECTION -> JavaType.Plain.ELEMENT;
      case NULL -> JavaType.Plain.NULL;
      case DECLARED -> declared((TypeElement) ((DeclaredType) type).asElement(), place);
      case ARRAY ->
          throw Unit.unsupported(place, "an array that is stored, returned or assigned again");
      default -> throw Unit.unsupported(place, "the type " + Wording.quoted(type.toString()));
    };
  }

  private JavaType declared(TypeElement type, Span place) {
    String name = type.toString();
    if (BOXES.contains(name)) {
      keys.variable(name.endsWith("Long"), place).asKey();
    }
    if (ELEMENTS.contains(name) || name.equals("java.lang.Thread")) {
      return ELEMENTS.contains(name) ? JavaType.Plain.ELEMENT : JavaType.Plain.THREAD;
    } else if (EMBEDDED.containsKey(name) || type.equals(main)) {
      throw Unit.unsupported(
          place,
          "a "
              + Wording.quoted(Members.name(type))
              + " that is stored, returned or assigned again");
    } else if (!unit.declares(type) || !type.getKind().isClass()) {
      throw Unit.unsupported(place, "the type " + Wording.quoted(name));
    } else if (tuple(type.asType()).isPresent()) {
      throw new NeedsRecord(type);
    }
    if (type.getKind() == ElementKind.ENUM && !types.containsKey(type) && runsCode(type)) {
      throw Unit.unsupported(place, "an enum with a constructor or an initialiser");
    }
    return types.computeIfAbsent(type, this::named);
  }

  private boolean runsCode(TypeElement enumeration) {
    return unit.declaration(enumeration, ClassTree.class).orElseThrow().getMembers().stream()
        .anyMatch(
            it ->
                it instanceof BlockTree
                    || it instanceof MethodTree method
                        && method.getReturnType() == null
                        && unit.span(method).length() > 0
                    || it instanceof VariableTree field
                        && field.getInitializer() != null
                        && ((VariableElement) unit.element(field)).getConstantValue() == null
                        && !(field.getInitializer() instanceof NewClassTree made
                            && unit.element(field).getKind() == ElementKind.ENUM_CONSTANT
                            && made.getClassBody() == null));
  }

  private JavaType.Named named(TypeElement type) {
    String name = names.fresh(Members.name(type));
    JavaType.Named named =
        new JavaType.Named(
            type, name, type.getKind() == ElementKind.ENUM ? names.fresh("null'" + name) : "null");
    fields.put(type, new ArrayList<>());
    type.getEnclosedElements().stream()
        .filter(it -> it.getKind() == ElementKind.ENUM_CONSTANT)
        .forEach(
            it -> constants.put(it, new JavaTerm.Literal(names.fresh(Members.name(it)), named)));
    return named;
  }

  /** Whether a field is there only to be locked. */
  private boolean isMonitor(VariableElement field) {
    List<ExpressionTree> values = usage.valuesOf(field);
    return !values.isEmpty()
        && values.stream()
            .allMatch(
                it ->
                    it instanceof NewClassTree made
                        && made.getClassBody() == null
                        && unit.nameOf(unit.type(made)).equals("java.lang.Object"));
  }

  boolean isGlobal(VariableElement field) {
    return Members.isStatic(field) || Members.owner(field).equals(main);
  }

  Storage storage(VariableElement field, Span place) {
    if (!unit.declares(Members.owner(field))
        || Members.owner(field).getKind() == ElementKind.ENUM) {
      throw Unit.unsupported(
          place, "the field " + Wording.quoted(Members.name(Members.owner(field)) + "." + field));
    } else if (!storage.containsKey(field)) {
      Optional<JavaValue.Kind> kind =
          isMonitor(field) ? Optional.of(JavaValue.Kind.MONITOR) : embedded(field.asType());
      if (kind.isPresent() && (usage.changes(field) || !usage.isSetOnce(field))) {
        throw Unit.unsupported(
            place,
            "a field such as "
                + Wording.quoted(field.toString())
                + ", whose array, lock or atomic object is replaced or may be missing");
      }
      Map<String, JavaType> parts =
          kind.isPresent()
              ? parts(kind.get(), field.asType(), place)
              : Map.of("", type(field.asType(), place));
      storage.put(
          field,
          new Storage(
              kind,
              declare(
                  isGlobal(field) ? main : Members.owner(field),
                  nameOf(field),
                  true,
                  parts,
                  place)));
    }
    return storage.get(field);
  }

  /**
   * A static field outside the main class is named by its class too, if another global has its
   * name.
   */
  private String nameOf(VariableElement field) {
    String name = Members.name(field);
    return isGlobal(field)
            && !Members.owner(field).equals(main)
            && Collections.frequency(globalFields, name) > 1
        ? Members.name(Members.owner(field)) + "'" + name
        : name;
  }

  boolean isLength(JavaTerm variable) {
    return storage.values().stream()
        .anyMatch(
            it ->
                it.kind()
                        .filter(
                            kind ->
                                kind == JavaValue.Kind.ARRAY || kind == JavaValue.Kind.ATOMIC_ARRAY)
                        .isPresent()
                    && it.variables().get(1).equals(variable));
  }

  /** Whether the program uses a static field or monitor, which other objects could use too. */
  boolean usesStatics() {
    return storage.keySet().stream()
        .anyMatch(
            it ->
                it instanceof VariableElement field && Members.isStatic(field)
                    || it instanceof MonitorOf monitor && monitor.isStatic());
  }

  /** Whether code outside the file could change a field that the program uses. */
  boolean exposesFields() {
    return storage.keySet().stream()
        .anyMatch(
            it ->
                it instanceof VariableElement field
                    && !Members.owner(field).getModifiers().contains(Modifier.PRIVATE)
                    && !field.getModifiers().contains(Modifier.PRIVATE)
                    && !(field.getModifiers().contains(Modifier.FINAL)
                        && field.asType().getKind().isPrimitive()));
  }

  /** Whether a term is a field that never changes. */
  boolean isConstant(JavaTerm variable) {
    return storage.entrySet().stream()
        .anyMatch(
            it ->
                it.getKey() instanceof Element field
                    && !usage.changes(field)
                    && it.getValue().kind().isEmpty()
                    && it.getValue().variables().get(0).equals(variable));
  }

  /** The monitor of each object of a class, or of the class itself. */
  Storage monitor(TypeElement type, boolean isStatic, Span place) {
    String name = isStatic ? Members.name(type) + "Monitor" : "monitor";
    return storage.computeIfAbsent(
        new MonitorOf(type, isStatic),
        key ->
            new Storage(
                Optional.of(JavaValue.Kind.MONITOR),
                declare(
                    isStatic ? main : type,
                    name,
                    false,
                    parts(JavaValue.Kind.MONITOR, null, place),
                    place)));
  }

  /** A global that stands for no field. It is made once for each name. */
  JavaTerm.Variable global(String name, JavaType type) {
    return storage
        .computeIfAbsent(
            name,
            key ->
                new Storage(Optional.empty(), declare(main, name, false, Map.of("", type), null)))
        .variables()
        .get(0);
  }

  /** The sort of each place of an embedded object, by what its name ends in. */
  Map<String, JavaType> parts(JavaValue.Kind kind, TypeMirror type, Span place) {
    Map<String, JavaType> parts = new LinkedHashMap<>();
    JavaType number = new JavaType.Integral().asNumber(place);
    switch (kind) {
      case ATOMIC -> parts.put("", content(type, place));
      case PAIR -> {
        boolean isMarked = unit.nameOf(type).contains("Markable");
        parts.put("", content(type, place));
        parts.put(isMarked ? "Mark" : "Stamp", isMarked ? JavaType.Plain.BOOL : number);
      }
      case LOCK, MONITOR -> {
        parts.put("", JavaType.Plain.LOCK);
        parts.put("Reentries", number);
        if (kind == JavaValue.Kind.MONITOR) {
          parts.put("Waiters", JavaType.Plain.CONDITION);
        }
      }
      case CONDITION -> parts.put("", JavaType.Plain.CONDITION);
      case THREAD_LOCAL -> {
        parts.put("", new JavaType.Table("tid", ofThread(type, place)));
        parts.put("IsSet", new JavaType.Table("tid", JavaType.Plain.BOOL));
      }
      case ARRAY, ATOMIC_ARRAY -> {
        parts.put("", new JavaType.Table("int", content(type, place)));
        parts.put("Length", number);
      }
    }
    return parts;
  }

  /** A number or a truth value that each thread has is no element, although Java boxes it. */
  private JavaType ofThread(TypeMirror local, Span place) {
    String name =
        ((DeclaredType) local).getTypeArguments().stream().map(unit::nameOf).findFirst().orElse("");
    return name.equals("java.lang.Boolean")
        ? JavaType.Plain.BOOL
        : BOXES.contains(name)
            ? keys.variable(name.endsWith("Long"), place)
            : content(local, place);
  }

  private JavaType content(TypeMirror type, Span place) {
    if (type instanceof ArrayType array) {
      return type(array.getComponentType(), place);
    }
    List<? extends TypeMirror> arguments = ((DeclaredType) type).getTypeArguments();
    String name = unit.nameOf(type);
    return !arguments.isEmpty()
        ? type(arguments.get(0), place)
        : name.endsWith("Boolean")
            ? JavaType.Plain.BOOL
            : name.contains("Integer") || name.contains("Long")
                ? keys.variable(name.contains("Long"), place)
                : JavaType.Plain.ELEMENT;
  }

  private List<JavaTerm.Variable> declare(
      TypeElement owner, String name, boolean isField, Map<String, JavaType> parts, Span place) {
    List<JavaTerm.Variable> home =
        owner.equals(main) ? globals : fieldsOf((JavaType.Named) declared(owner, place));
    JavaNames scope =
        owner.equals(main)
            ? names
            : new JavaNames(
                home.stream().map(JavaTerm.Variable::name).toList(),
                Members.instanceFields(owner).stream().map(Members::name).toList());
    List<JavaTerm.Variable> variables =
        parts.entrySet().stream()
            .map(
                it ->
                    new JavaTerm.Variable(
                        isField && it.getKey().isEmpty()
                            ? scope.ofField(name)
                            : scope.fresh(name + it.getKey()),
                        it.getValue(),
                        owner.equals(main) ? JavaTerm.Role.GLOBAL : JavaTerm.Role.FIELD))
            .toList();
    home.addAll(variables);
    return variables;
  }
}
