<Reply>Session expired</Reply>
