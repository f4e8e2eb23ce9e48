<?xml version="1.0" encoding="UTF-8"?>
<site>
  <feature id="myriad.feature">
    <category name="myriad"/>
  </feature>
  <feature id="myriad.sirius.feature">
    <category name="myriad"/>
  </feature>
  <!-- What myriad.feature requires, for an Eclipse that lacks it. -->
  <bundle id="org.eclipse.elk.alg.common"/>
  <bundle id="org.eclipse.elk.alg.layered"/>
  <bundle id="org.eclipse.elk.core"/>
  <bundle id="org.eclipse.elk.graph"/>
  <bundle id="org.eclipse.xtend.lib"/>
  <bundle id="org.eclipse.xtend.lib.macro"/>
  <bundle id="org.eclipse.xtext"/>
  <bundle id="org.eclipse.xtext.ide"/>
  <bundle id="org.eclipse.xtext.util"/>
  <bundle id="org.eclipse.xtext.xbase.lib"/>
  <category-def name="myriad" label="Myriad">
    <description>Proves concurrent programs correct for any number of threads.</description>
  </category-def>
</site>
