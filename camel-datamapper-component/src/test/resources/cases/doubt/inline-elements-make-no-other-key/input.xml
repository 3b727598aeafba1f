<R><I><T>Do <b>not</b> freeze</T></I><I><T>Do not freeze</T></I></R>
