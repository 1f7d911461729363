1 Red: hold
2 Red: {order: move, to: A1}
