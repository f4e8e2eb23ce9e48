<?xml version="1.0" encoding="UTF-8"?>
<feature id="myriad.feature" label="Myriad" version="0.1.0.qualifier">
  <description>Proves concurrent programs correct for any number of threads.</description>
  <!-- An Eclipse can have only one Xtext and one ELK, so the versions that it has must do. -->
  <requires>
    <import plugin="org.eclipse.elk.alg.common" version="0.11.0" match="compatible"/>
    <import plugin="org.eclipse.elk.alg.layered" version="0.11.0" match="compatible"/>
    <import plugin="org.eclipse.elk.core" version="0.11.0" match="compatible"/>
    <import plugin="org.eclipse.elk.graph" version="0.11.0" match="compatible"/>
    <import plugin="org.eclipse.xtend.lib" version="2.41.0" match="compatible"/>
    <import plugin="org.eclipse.xtend.lib.macro" version="2.41.0" match="compatible"/>
    <import plugin="org.eclipse.xtext" version="2.41.0" match="compatible"/>
    <import plugin="org.eclipse.xtext.ide" version="2.41.0" match="compatible"/>
    <import plugin="org.eclipse.xtext.util" version="2.41.0" match="compatible"/>
    <import plugin="org.eclipse.xtext.xbase.lib" version="2.41.0" match="compatible"/>
  </requires>
  <plugin id="myriad.logic" version="0.0.0"/>
  <plugin id="myriad.smt" version="0.0.0"/>
  <plugin id="myriad.engine" version="0.0.0"/>
  <plugin id="myriad.lang" version="0.0.0"/>
  <plugin id="myriad.lang.ide" version="0.0.0"/>
  <plugin id="myriad.diagram" version="0.0.0"/>
  <plugin id="myriad.cli" version="0.0.0"/>
  <plugin id="myriad.ui" version="0.0.0"/>
  <plugin id="org.aopalliance" version="0.0.0"/>
  <plugin id="org.apache.log4j" version="0.0.0"/>
  <plugin id="com.google.gson" version="0.0.0"/>
  <plugin id="com.google.guava.failureaccess" version="0.0.0"/>
  <plugin id="com.google.guava" version="0.0.0"/>
  <plugin id="com.google.inject" version="0.0.0"/>
  <plugin id="picocli" version="0.0.0"/>
  <plugin id="org.antlr.runtime" version="0.0.0"/>
  <plugin id="org.eclipse.lsp4j" version="0.0.0"/>
  <plugin id="org.eclipse.lsp4j.jsonrpc" version="0.0.0"/>
  <plugin id="org.logicng" version="0.0.0"/>
  <plugin id="tools.aqua.z3-turnkey" version="0.0.0"/>
</feature>
