battle: elbe-3-G1
winner: draw
losses:
story: |
  **Move 1.** Red troops are on the move.

  ![Move 1](move-1.png)

  **Move 2.** All is quiet.

  ![Move 2](move-2.png)

  **Move 3.** All is quiet.

  ![Move 3](move-3.png)

  **Move 4.** All is quiet.

  ![Move 4](move-4.png)

  **Move 5.** All is quiet.

  ![Move 5](move-5.png)

  **Move 6.** All is quiet.

  ![Move 6](move-6.png)

  **Move 7.** All is quiet.

  ![Move 7](move-7.png)

  **Move 8.** All is quiet.

  ![Move 8](move-8.png)

  **Move 9.** All is quiet.

  ![Move 9](move-9.png)

  **Move 10.** All is quiet.

  ![Move 10](move-10.png)

  **Move 11.** All is quiet.

  ![Move 11](move-11.png)

  **Move 12.** All is quiet.

  ![Move 12](move-12.png)

  Night falls with both armies on the field, and it is a draw.
full_story: |
  **Move 1.** 2 Red is sent forward.

  **Move 2.** 2 Blue and 2 Red are sighted.

  **Move 3.** The troops move up.

  **Move 4.** All is quiet.

  **Move 5.** All is quiet.

  **Move 6.** All is quiet.

  **Move 7.** All is quiet.

  **Move 8.** All is quiet.

  **Move 9.** All is quiet.

  **Move 10.** All is quiet.

  **Move 11.** All is quiet.

  **Move 12.** All is quiet.

  Night falls with both armies on the field, and it is a draw.
