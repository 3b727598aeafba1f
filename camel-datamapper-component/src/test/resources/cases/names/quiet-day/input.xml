<Orders count="0"/>
